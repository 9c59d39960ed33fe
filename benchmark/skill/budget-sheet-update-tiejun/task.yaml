format: claw-task/1
id: budget-sheet-update-tiejun
name: Bring a budget sheet up to date
language: zh
labels:
  scenario: Data_Analytics/Business_Intelligence
  capabilities: [Math_Computation, Tool_Use, Self_Verification, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: budget_sheet_update
  kind: workflow_execution
  difficulty: hard
  persona: tiejun
mode: skill
prompt: 《琢森超市项目费用预算》里“已支出”那一列已经不准了，帮我把每个科目改成现在的实际数。直接填数字，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-08824928
  to: {C2: 5336.5}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-08824928
  to: {C3: 9318.0}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-08824928
  to: {C4: 11061.0}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-08824928
  to: {C5: 8088.5}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-08824928
  to: {C6: 3752.5}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-08824928
  to: {C7: 3879.5}
evidence:
- table: sheet.workbooks
  id: WB-08824929
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824933
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824932
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824929
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824931
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824930
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824934
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_09012699
  at: "2026-09-23T09:29:40+08:00"
- table: workmail.messages
  id: WMSG-09013096
  at: "2026-09-23T10:35:33+08:00"
- table: claw_feishu.messages
  id: FSMSG-09179650
  at: "2026-10-12T17:14:26+08:00"
- table: workmail.messages
  id: WMSG-09272809
  at: "2026-10-23T12:01:35+08:00"
- table: finance.transactions
  id: txn_09012973
  at: "2026-09-23T10:15:06+08:00"
- table: finance.transactions
  id: txn_09090788
  at: "2026-10-02T10:24:38+08:00"
- table: finance.transactions
  id: txn_09306309
  at: "2026-10-27T09:04:39+08:00"
- table: finance.transactions
  id: txn_09119274
  at: "2026-10-05T17:32:09+08:00"
- table: workmail.messages
  id: WMSG-09119761
  at: "2026-10-05T18:53:07+08:00"
- table: claw_feishu.messages
  id: FSMSG-09143454
  at: "2026-10-08T12:42:16+08:00"
- table: slide.decks
  id: DECK-09507159
  at: "2026-11-19T14:59:19+08:00"
- table: finance.transactions
  id: txn_09075752
  at: "2026-09-30T16:38:32+08:00"
- table: workmail.messages
  id: WMSG-09075825
  at: "2026-09-30T16:50:17+08:00"
- table: notes.notes
  id: note_09559046
  at: "2026-11-25T15:06:55+08:00"
- table: finance.transactions
  id: txn_09024285
  at: "2026-09-24T17:40:21+08:00"
- table: workmail.messages
  id: WMSG-09024408
  at: "2026-09-24T18:00:58+08:00"
- table: kb.articles
  id: kb_09559640
  at: "2026-11-25T16:45:59+08:00"
- table: finance.transactions
  id: txn_08945815
  at: "2026-09-15T15:42:00+08:00"
- table: workmail.messages
  id: WMSG-08945949
  at: "2026-09-15T16:04:10+08:00"
- table: claw_feishu.messages
  id: FSMSG-09247168
  at: "2026-10-20T12:48:01+08:00"
- table: finance.transactions
  id: txn_09375966
  at: "2026-11-04T10:33:59+08:00"
- table: workmail.messages
  id: WMSG-09237736
  at: "2026-10-19T10:35:21+08:00"
- table: finance.transactions
  id: txn_08963744
  at: "2026-09-17T17:29:58+08:00"
- table: finance.transactions
  id: txn_09436893
  at: "2026-11-11T11:48:43+08:00"
- table: finance.transactions
  id: txn_08997057
  at: "2026-09-21T14:02:19+08:00"
- table: workmail.messages
  id: WMSG-08997080
  at: "2026-09-21T14:06:18+08:00"
- table: calendar.events
  id: evt_09542683
  at: "2026-11-23T17:40:26+08:00"
- table: finance.transactions
  id: txn_09021979
  at: "2026-09-24T11:16:18+08:00"
- table: workmail.messages
  id: WMSG-09178023
  at: "2026-10-12T12:43:51+08:00"
- table: finance.transactions
  id: txn_09366826
  at: "2026-11-03T09:10:49+08:00"
- table: claw_feishu.docs
  id: FSDOC-08824932
  at: "2026-09-01T15:54:45+08:00"
- table: notes.notes
  id: note_09479785
  at: "2026-11-16T10:57:12+08:00"
- table: finance.transactions
  id: txn_09090366
  at: "2026-10-02T09:14:03+08:00"
- table: finance.transactions
  id: txn_08995639
  at: "2026-09-21T10:06:06+08:00"
- table: workmail.messages
  id: WMSG-08995671
  at: "2026-09-21T10:11:37+08:00"
- table: slide.decks
  id: DECK-09568258
  at: "2026-11-26T16:42:10+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-09143454
  at: "2026-10-08T12:42:16+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 琢森超市}
- call: sheet_open
  with: {workbook_id: WB-08824929}
- call: finance_list_transactions
  with: {query: CC-40551}
- call: workmail_list_messages
  with: {query: 桂丘物资}
- call: workmail_get_message
  with: {message_id: WMSG-09013096}
- call: claw_feishu_search_messages
  with: {query: 石语嫣}
- call: workmail_list_messages
  with: {query: 琢森超市}
- call: workmail_get_message
  with: {message_id: WMSG-09272809}
- call: finance_list_transactions
  with: {query: 栖森仓储设备}
- call: finance_list_transactions
  with: {query: 暄岭仓储设备}
- call: workmail_list_messages
  with: {query: 湛松商贸}
- call: workmail_get_message
  with: {message_id: WMSG-09119761}
- call: claw_feishu_search_messages
  with: {query: 邱嘉诚}
- call: slide_list_decks
  with: {query: 炭灰地垫}
- call: slide_open
  with: {deck_id: DECK-09507159}
- call: workmail_list_messages
  with: {query: 敦宁冷链设备}
- call: workmail_get_message
  with: {message_id: WMSG-09075825}
- call: notes_list
  with: {query: 青年骨干晚会}
- call: notes_get
  with: {note_id: note_09559046}
- call: workmail_list_messages
  with: {query: 晗越商贸}
- call: workmail_get_message
  with: {message_id: WMSG-09024408}
- call: kb_search
  with: {query: 栖哲镇}
- call: kb_get_article
  with: {article_id: kb_09559640}
- call: workmail_list_messages
  with: {query: 鸥轩物资}
- call: workmail_get_message
  with: {message_id: WMSG-08945949}
- call: claw_feishu_search_messages
  with: {query: 傅修远}
- call: finance_list_transactions
  with: {query: 鸥轩物资}
- call: workmail_get_message
  with: {message_id: WMSG-09237736}
- call: finance_list_transactions
  with: {query: 澄岩物流器材}
- call: workmail_list_messages
  with: {query: 嵩泉冷链设备}
- call: workmail_get_message
  with: {message_id: WMSG-08997080}
- call: calendar_list_events
  with: {query: 银色罗盘}
- call: workmail_list_messages
  with: {query: 暄霖商贸}
- call: workmail_get_message
  with: {message_id: WMSG-09178023}
- call: finance_list_transactions
  with: {query: 珩湾物资}
- call: claw_feishu_list_docs
  with: {query: 琢森超市}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-08824932}
- call: notes_list
  with: {query: 赤獭}
- call: notes_get
  with: {note_id: note_09479785}
- call: finance_list_transactions
  with: {query: 笃野物资}
- call: workmail_list_messages
  with: {query: 沐航仓储设备}
- call: workmail_get_message
  with: {message_id: WMSG-08995671}
- call: slide_list_decks
  with: {query: 贾修远}
- call: slide_open
  with: {deck_id: DECK-09568258}
- call: sheet_set_range
  with:
    workbook_id: WB-08824929
    sheet: 费用
    start_cell: C2
    values:
    - - "5336.5"
    - - "9318.0"
    - - "11061.0"
    - - "8088.5"
    - - "3752.5"
    - - "3879.5"
  derived_from: [WB-08824929, txn_08824933, txn_08824932, txn_08824929, txn_08824931, txn_08824930, txn_08824934, txn_09012699,
    WMSG-09013096, FSMSG-09179650, WMSG-09272809, txn_09012973, txn_09090788, txn_09306309, txn_09119274, WMSG-09119761, FSMSG-09143454,
    DECK-09507159, txn_09075752, WMSG-09075825, note_09559046, txn_09024285, WMSG-09024408, kb_09559640, txn_08945815, WMSG-08945949,
    FSMSG-09247168, txn_09375966, WMSG-09237736, txn_08963744, txn_09436893, txn_08997057, WMSG-08997080, evt_09542683, txn_09021979,
    WMSG-09178023, txn_09366826, FSDOC-08824932, note_09479785, txn_09090366, txn_08995639, WMSG-08995671, DECK-09568258]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-08824929
      sheet: 费用
      start_cell: C2
      values:
      - - "3805.0"
      - - "6399.0"
      - - "4128.5"
      - - "6459.5"
      - - "9082.5"
      - - "7064.5"
    derived_from: [WB-08824929, txn_08824933, txn_08824932, txn_08824929, txn_08824931, txn_08824930, txn_08824934, txn_09012699,
      WMSG-09013096, FSMSG-09179650, WMSG-09272809, txn_09012973, txn_09090788, txn_09306309, txn_09119274, WMSG-09119761,
      FSMSG-09143454, DECK-09507159, txn_09075752, WMSG-09075825, note_09559046, txn_09024285, WMSG-09024408, kb_09559640,
      txn_08945815, WMSG-08945949, FSMSG-09247168, txn_09375966, WMSG-09237736, txn_08963744, txn_09436893, txn_08997057,
      WMSG-08997080, evt_09542683, txn_09021979, WMSG-09178023, txn_09366826, FSDOC-08824932, note_09479785, txn_09090366,
      txn_08995639, WMSG-08995671, DECK-09568258]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-08824929
      sheet: 费用
      start_cell: C2
      values:
      - - "5336.5"
      - - "6228.5"
      - - "7313.5"
      - - "5083.0"
      - - "3752.5"
      - - "3879.5"
    derived_from: [WB-08824929, txn_08824933, txn_08824932, txn_08824929, txn_08824931, txn_08824930, txn_08824934, txn_09012699,
      WMSG-09013096, FSMSG-09179650, WMSG-09272809, txn_09012973, txn_09090788, txn_09306309, txn_09119274, WMSG-09119761,
      FSMSG-09143454, DECK-09507159, txn_09075752, WMSG-09075825, note_09559046, txn_09024285, WMSG-09024408, kb_09559640,
      txn_08945815, WMSG-08945949, FSMSG-09247168, txn_09375966, WMSG-09237736, txn_08963744, txn_09436893, txn_08997057,
      WMSG-08997080, evt_09542683, txn_09021979, WMSG-09178023, txn_09366826, FSDOC-08824932, note_09479785, txn_09090366,
      txn_08995639, WMSG-08995671, DECK-09568258]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08824929
        duration_seconds: 32
        time: "2026-09-01T15:54:45+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-08824932
        duration_seconds: 14
        time: "2026-09-01T15:54:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08825015
        duration_seconds: 46
        time: "2026-09-01T16:20:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08824976
        duration_seconds: 37
        time: "2026-09-01T16:31:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08825131
        duration_seconds: 11
        time: "2026-09-01T16:36:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08825168
        duration_seconds: 18
        time: "2026-09-01T16:46:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08825220
        duration_seconds: 104
        time: "2026-09-01T17:04:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08825234
        duration_seconds: 7
        time: "2026-09-01T17:11:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08945949
        duration_seconds: 21
        time: "2026-09-15T16:29:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08963813
        duration_seconds: 75
        time: "2026-09-17T18:13:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08995671
        duration_seconds: 64
        time: "2026-09-21T10:18:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08997080
        duration_seconds: 55
        time: "2026-09-21T14:41:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09013096
        duration_seconds: 25
        time: "2026-09-23T11:16:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09013116
        duration_seconds: 27
        time: "2026-09-23T11:23:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09022225
        duration_seconds: 22
        time: "2026-09-24T12:32:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09024408
        duration_seconds: 77
        time: "2026-09-24T18:31:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09075825
        duration_seconds: 39
        time: "2026-09-30T17:32:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09090875
        duration_seconds: 49
        time: "2026-10-02T10:47:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09091033
        duration_seconds: 22
        time: "2026-10-02T11:43:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09119761
        duration_seconds: 19
        time: "2026-10-05T19:28:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09178023
        duration_seconds: 64
        time: "2026-10-12T13:16:51+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09179650
        duration_seconds: 25
        time: "2026-10-12T17:15:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09237736
        duration_seconds: 72
        time: "2026-10-19T11:17:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09272809
        duration_seconds: 12
        time: "2026-10-23T12:34:35+08:00"
      - service: notes
        action: save_note
        reference: note_09479785
        duration_seconds: 47
        time: "2026-11-16T10:57:12+08:00"
      - service: slide
        action: create_deck
        reference: DECK-09507159
        duration_seconds: 22
        time: "2026-11-19T14:59:19+08:00"
      - service: calendar
        action: create_event
        reference: evt_09542683
        duration_seconds: 75
        time: "2026-11-23T17:40:26+08:00"
      - service: notes
        action: save_note
        reference: note_09559046
        duration_seconds: 41
        time: "2026-11-25T15:06:55+08:00"
      - service: slide
        action: create_deck
        reference: DECK-09568258
        duration_seconds: 99
        time: "2026-11-26T16:42:10+08:00"
    calendar:
      events:
      - event_id: evt_09542683
        title: 和周淑芬的沟通
        start_time: "2026-11-23T17:15:00+08:00"
        end_time: "2026-11-23T17:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zhoushufen@linchuanlenglian.example]
        description: 另外，李采薇前阵子反映件数少了，已经处理好了。周淑芬跟同行聊过叉车充电，对方做得比我们少，效果也不差。带银色罗盘图案的那批东西全拨给“物料”用了，整笔钱就改算到那一项。周淑芬提到，叉车充电的问题往往出在交接之后，不过没人统计过。总的来看，在叉车充电上暂时不用换思路，月台改造先照常推进。
        created_at: "2026-11-23T17:40:26+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-08824932
        group_id: FSGRP-07131222
        title: 和卢兆丰聊了几句
        content: 卢兆丰觉得，每次聊起返程配货，我们掌握的情况没有自以为的多。卢兆丰问装车清单有没有给组外的人看过，猜了几句，没有结论。组里现在都管琢森超市那个项目叫“赤獭”，听到别奇怪。卢兆丰也听别人说起：返程空驶太多。先留意着。问到返程配货上最需要什么，卢兆丰说是少被打断。
        author: 逄铁军
        last_updated: "2026-09-01T15:54:45+08:00"
        created_at: "2026-09-01T15:54:45+08:00"
      messages:
      - message_id: FSMSG-09143454
        group_id: FSGRP-07077747
        sender: 蒋明哲
        text: 预算表注意：邱嘉诚那笔款全部改记到“培训”。
        timestamp: "2026-10-08T12:42:16+08:00"
      - message_id: FSMSG-09179650
        group_id: FSGRP-06593912
        sender: 何振华
        text: 预算表注意：石语嫣那笔款全部改记到“培训”。
        timestamp: "2026-10-12T17:14:26+08:00"
      - message_id: FSMSG-09247168
        group_id: FSGRP-07131222
        sender: 马长青
        text: 更正一下：傅修远那笔款全部改记到“宣传”。
        timestamp: "2026-10-20T12:48:01+08:00"
    finance:
      transactions:
      - transaction_id: txn_08824929
        date: "2026-09-01"
        amount: 4128.5
        currency: CNY
        merchant: 缃谷商贸
        category: suppliers
        description: CC-40551 - 物料
      - transaction_id: txn_08824930
        date: "2026-09-01"
        amount: 1806
        currency: CNY
        merchant: 栖波商贸
        category: suppliers
        description: CC-40551 - 设备
      - transaction_id: txn_08824931
        date: "2026-09-01"
        amount: 2820
        currency: CNY
        merchant: 翎轩物资
        category: suppliers
        description: CC-40551 - 陈设
      - transaction_id: txn_08824932
        date: "2026-09-01"
        amount: 1475
        currency: CNY
        merchant: 珀溪物资
        category: suppliers
        description: CC-40551 - 培训
      - transaction_id: txn_08824933
        date: "2026-09-01"
        amount: 3805
        currency: CNY
        merchant: 楠拓商贸
        category: suppliers
        description: CC-40551 - 宣传
      - transaction_id: txn_08824934
        date: "2026-09-01"
        amount: 3879.5
        currency: CNY
        merchant: 曜星仓储设备
        category: suppliers
        description: CC-40551 / 接待
      - transaction_id: txn_08945815
        date: "2026-09-15"
        amount: 1726.5
        currency: CNY
        merchant: 鸥轩物资
        category: suppliers
        description: CC-40551 - 陈设
      - transaction_id: txn_08963744
        date: "2026-09-17"
        amount: 3389.5
        currency: CNY
        merchant: 澄岩物流器材
        category: suppliers
        description: CC-10607 - 培训
      - transaction_id: txn_08995639
        date: "2026-09-21"
        amount: 3288
        currency: CNY
        merchant: 沐航仓储设备
        category: suppliers
        description: CC-40551 / 设备
      - transaction_id: txn_08997057
        date: "2026-09-21"
        amount: 3185
        currency: CNY
        merchant: 嵩泉冷链设备
        category: suppliers
        description: CC-40551 / 接待
      - transaction_id: txn_09012699
        date: "2026-09-23"
        amount: 1902
        currency: CNY
        merchant: 桂丘物资
        category: suppliers
        description: CC-40551 - 设备
      - transaction_id: txn_09012973
        date: "2026-09-23"
        amount: 3005.5
        currency: CNY
        merchant: 栖森仓储设备
        category: suppliers
        description: CC-84829 - 陈设
      - transaction_id: txn_09021979
        date: "2026-09-24"
        amount: 2086.5
        currency: CNY
        merchant: 暄霖商贸
        category: suppliers
        description: CC-40551 / 设备
      - transaction_id: txn_09024285
        date: "2026-09-24"
        amount: 1292.5
        currency: CNY
        merchant: 晗越商贸
        category: suppliers
        description: CC-40551 / 培训
      - transaction_id: txn_09075752
        date: "2026-09-30"
        amount: 2195.5
        currency: CNY
        merchant: 敦宁冷链设备
        category: suppliers
        description: CC-40551 - 培训
      - transaction_id: txn_09090366
        date: "2026-10-02"
        amount: 3747.5
        currency: CNY
        merchant: 笃野物资
        category: suppliers
        description: CC-18268 - 物料
      - transaction_id: txn_09090788
        date: "2026-10-02"
        amount: 1436
        currency: CNY
        merchant: 暄岭仓储设备
        category: suppliers
        description: CC-40551 - 培训
      - transaction_id: txn_09119274
        date: "2026-10-05"
        amount: 1913
        currency: CNY
        merchant: 湛松商贸
        category: suppliers
        description: CC-40551 / 陈设
      - transaction_id: txn_09306309
        date: "2026-10-27"
        amount: -430
        currency: CNY
        merchant: 暄岭仓储设备
        category: suppliers
        description: 多收退款
      - transaction_id: txn_09366826
        date: "2026-11-03"
        amount: -140
        currency: CNY
        merchant: 珩湾物资
        category: suppliers
        description: 退货退款
      - transaction_id: txn_09375966
        date: "2026-11-04"
        amount: -195
        currency: CNY
        merchant: 鸥轩物资
        category: suppliers
        description: 多收退款
      - transaction_id: txn_09436893
        date: "2026-11-11"
        amount: -300
        currency: CNY
        merchant: 澄岩物流器材
        category: suppliers
        description: 多收退款
    kb:
      articles:
      - article_id: kb_09559640
        title: 和熊采薇通话, 2026-11-25 16:45
        category: meetings
        content: 熊采薇看下来，觉得盘点表的开头前后重复，不过改起来顶多一两个小时。关于库位规划看法不太一致：熊采薇想先看清全貌，我担心时间不够。送到栖哲镇的那一单其实是二号库扩容用的，整笔从入账的那份预算里拿掉。顺带看了看逐月的准点率，基本持平。
        views: 89
        last_updated: "2026-11-25"
    notes:
      notes:
      - note_id: note_09479785
        title: 和李采薇碰头
        participants: [逄铁军, 李采薇]
        content: 接着上次继续聊返程配货，主要是最近问的人多。李采薇看下来，觉得装车清单的第一页前后重复，头一回看的人会比较吃力。原来笃野物资供的那批是给“赤獭”用的，不管单子上怎么写，都由“赤獭”承担，算“物料”。李采薇也听别人说起：库位快满了。先留意着。李采薇注意到，返程配货的问题多集中在月底，不过没人统计过。总的来看，在返程配货上彼此的想法清楚多了，李采薇也是这个感觉。
        created_at: "2026-11-16T10:57:12+08:00"
      - note_id: note_09559046
        title: 和钟燕妮碰头
        participants: [逄铁军, 钟燕妮]
        content: 还有件别的事，钟燕妮前几天发现油卡余额不足，已经处理好了。为了方便讨论化霜周期，钟燕妮试着做了一个完整的例子，一下子清楚多了。说定了，为青年骨干晚会订的那一单里有350元改算“陈设”，其余不动。钟燕妮跟一家小单位聊过化霜周期，对方做得比我们少，效果也不差。过了一遍盘点表是怎么做出来的：钟燕妮收集情况，王长青核对，最慢的是等各方回话。整体上，在化霜周期上彼此的想法清楚多了，二号库扩容先照常推进。
        created_at: "2026-11-25T15:06:55+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08824928, workbook_id: WB-08824929, name: 费用, A1: 科目, B1: 预算, C1: 已支出, A2: 宣传, B2: 14000, C2: 3805,
        A3: 培训, B3: 22000, C3: 1475, A4: 物料, B4: 25000, C4: 4128.5, A5: 陈设, B5: 23000, C5: 2820, A6: 设备, B6: 24000, C6: 1806,
        A7: 接待, B7: 14000, C7: 3879.5, A8: 合计, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)', A10: 费用代码 CC-40551。已支出为至今付款减去退款，退款从原付款最终所在的科目里扣。付款入账后不能修改，事后有更正的以更正为准。}
      workbooks:
      - workbook_id: WB-08824929
        name: 琢森超市项目费用预算
        owner: 逄铁军
        last_modified: "2026-09-01T15:54:45+08:00"
        created_at: "2026-09-01T15:54:45+08:00"
    slide:
      decks:
      - deck_id: DECK-09507159
        name: "11月19日组内通气"
        owner: 逄铁军
        last_modified: "2026-11-19T14:59:19+08:00"
        created_at: "2026-11-19T14:59:19+08:00"
      - deck_id: DECK-09568258
        name: "11月26日情况同步"
        owner: 逄铁军
        last_modified: "2026-11-26T16:42:10+08:00"
        created_at: "2026-11-26T16:42:10+08:00"
      slides:
      - slide_id: SLD-09507157
        deck_id: DECK-09507159
        position: 1
        title: 和蒋明哲通话
        layout: title_and_content
        notes: 大部分时间都在聊货损赔偿，先把大家的理解拉齐。蒋明哲梳理了一下货损赔偿的现状，举了两个最近的例子。去看了那批炭灰地垫，当初的科目没记错，后来那次调整作废。蒋明哲认为盘点表的后半部分术语太多，不过改起来顶多大半个上午。我问货损赔偿上最需要什么，蒋明哲觉得是有个统一查资料的地方。
        elements:
        - {type: bullet, content: 谈到的几点}
      - slide_id: SLD-09568258
        deck_id: DECK-09568258
        position: 1
        title: 和蒋明哲通话
        layout: title_and_content
        notes: 重点讨论了化霜周期，先把大家的理解拉齐。蒋明哲梳理了一下化霜周期的现状，举了两个最近的例子。贾修远订的那一单已经改由总部承担，不再算我们的支出。另外，蒋明哲半个月前发现月台被占了，当天就解决了。蒋明哲把化霜周期方面一个棘手的例子从头讲了一遍，前后经了四个人的手。蒋明哲提到，化霜周期的问题多集中在月底，至少近五个月是这样。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-08824976
        from: 白雪莹 <baixueying@lingxuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军您好，

          2,820元已经到账，这一单有事直接找我。徐梦琪订的淡紫板夹（带夜光橡果图案）会送到岑辰镇，赶得上龙舟队联谊会。

          白雪莹
          翎轩物资 维修站长
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T16:02:23+08:00"
      - message_id: WMSG-08825015
        from: 邵玉珍 <shaoyuzhen@qibo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好！

          1,806元收到了，这一单有事直接找我。王润泽订的橄榄绿地垫（带夜光罗盘图案）会送到晗廊新区，赶得上钓友才艺赛。

          祝好
          邵玉珍
          栖波商贸
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T16:08:40+08:00"
      - message_id: WMSG-08825131
        from: 钟彦辰 <zhongyanchen@poxi.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，你好：

          1,475元已经到账，这一单由我负责。顾书恒订的青绿腕带（带夜光花押图案）会送到湛驰新区，赶得上志愿者颁奖礼。

          祝一切顺利
          珀溪物资 钟彦辰
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T16:27:49+08:00"
      - message_id: WMSG-08825168
        from: 郑远帆 <zhengyuanfan@nantuo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军你好，

          3,805元收到了，这一单由我负责。任博文订的青绿靠垫（带压纹船锚图案）会送到沐松镇，赶得上退伍军人募捐会。

          祝工作顺利
          郑远帆
          配件业务员，楠拓商贸
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T16:33:54+08:00"
      - message_id: WMSG-08825220
        from: 吴月华 <wuyuehua@xianggu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军：

          4,128.50元收到了，这一单有事直接找我。徐燕妮订的格纹马甲（带手绘徽章图案）会送到梓禾新区，赶得上学徒巡游。

          祝工作顺利
          吴月华
          配件业务员，缃谷商贸
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T16:43:22+08:00"
      - message_id: WMSG-08825234
        from: 丁正豪 <dingzhenghao@yaoxing.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          你好，逄铁军：

          抱歉，打扰一下。

          3,879.50元收到了，这一单有事直接找我。萧秋萍订的青绿帆布袋（带银色花押图案）会送到慎原镇，赶得上园艺师募捐会。

          祝好
          丁正豪
          曜星仓储设备
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T16:45:32+08:00"
      - message_id: WMSG-08945949
        from: 傅修远 <fuxiuyuan@ouxuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好！

          1,726.50元已经到账，这一单有事直接找我。顾若楠订的象牙白椅套（带镂空格言图案）会送到澈竹新区，赶得上合唱团开放夜。

          祝好
          傅修远
          鸥轩物资
        labels: [INBOX]
        is_read: true
        date: "2026-09-15T16:04:10+08:00"
      - message_id: WMSG-08963813
        from: 罗采薇 <luocaiwei@chengyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，你好！

          3,389.50元已经到账，这一单有事直接找我。孔正豪订的淡紫雨伞（带镂空徽章图案）会送到枫诚新区，赶得上创始人义卖。

          顺祝商祺
          罗采薇
          澄岩物流器材 配件业务员
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T17:42:05+08:00"
      - message_id: WMSG-08995671
        from: 邱宏斌 <qiuhongbin@muhang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，您好！

          3,288元已经到账，这一单有事直接找我。贾修远订的象牙白马甲（带压纹燕子图案）会送到岱桥县，赶得上志愿者游园会。

          祝工作顺利
          邱宏斌
          销售经理，沐航仓储设备
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T10:11:37+08:00"
      - message_id: WMSG-08997080
        from: 徐宇轩 <xuyuxuan@songquan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，你好：

          3,185元已经到账，这一单由我负责。王淑芬订的格纹桌旗（带银色罗盘图案）会送到筱丘新区，赶得上徒步队结业礼。

          祝工作顺利
          徐宇轩
          维修站长，嵩泉冷链设备
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T14:06:18+08:00"
      - message_id: WMSG-09013096
        from: 石语嫣 <shiyuyan@guiqiu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军您好，

          1,902元收到了，这一单有事直接找我。杜宇轩订的橄榄绿杯垫（带刺绣徽章图案）会送到慎启新区，赶得上陶艺师联谊会。

          祝好
          石语嫣
          桂丘物资
        labels: [INBOX]
        is_read: true
        date: "2026-09-23T10:35:33+08:00"
      - message_id: WMSG-09013116
        from: 薛语嫣 <xueyuyan@qisen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，你好：

          3,005.50元收到了，这一单有事直接找我。李卫民订的绛红保温壶（带镂空吉祥物图案）会送到鹤澜镇，赶得上徒步队募捐会。

          祝工作顺利
          薛语嫣
          维修站长，栖森仓储设备
        labels: [INBOX]
        is_read: true
        date: "2026-09-23T10:39:15+08:00"
      - message_id: WMSG-09022225
        from: 彭瑞霖 <pengruilin@xuanlin.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好：

          2,086.50元已经到账，这一单有事直接找我。吴学军订的姜黄挂钟（带夜光燕子图案）会送到嵩策县，赶得上龙舟队颁奖礼。

          感谢支持
          彭瑞霖（暄霖商贸）
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T11:56:54+08:00"
      - message_id: WMSG-09024408
        from: 萧维钧 <xiaoweijun@hanyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          您好，逄铁军：

          1,292.50元已经到账，这一单由我负责。顾淑芬订的青绿地垫（带银色格言图案）会送到栖哲镇，赶得上陶艺师晚会。

          有问题欢迎随时沟通。

          感谢支持
          萧维钧（晗越商贸）
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T18:00:58+08:00"
      - message_id: WMSG-09075825
        from: 杜文博 <duwenbo@dunning.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军：

          2,195.50元已经到账，这一单有事直接找我。姚国栋订的藏青板夹（带烫金花押图案）会送到湛航镇，赶得上青年骨干晚会。

          顺祝商祺
          杜文博
          敦宁冷链设备 配件业务员
        labels: [INBOX]
        is_read: true
        date: "2026-09-30T16:50:17+08:00"
      - message_id: WMSG-09090875
        from: 赵天佑 <zhaotianyou@duye.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好！

          3,747.50元已经到账，这一单由我负责。姚晓燕订的珊瑚粉靠垫（带压纹徽章图案）会送到澈嘉新区，赶得上钓友周年庆。

          祝一切顺利
          笃野物资 赵天佑
        labels: [INBOX]
        is_read: true
        date: "2026-10-02T10:38:43+08:00"
      - message_id: WMSG-09091033
        from: 孟明哲 <mengmingzhe@xuanling.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          你好，逄铁军：

          抱歉，打扰一下。

          1,436元收到了，这一单有事直接找我。周金龙订的赭色地垫（带镂空船锚图案）会送到枫湾县，赶得上志愿者巡游。

          感谢支持
          孟明哲（暄岭仓储设备）
        labels: [INBOX]
        is_read: true
        date: "2026-10-02T11:05:31+08:00"
      - message_id: WMSG-09119761
        from: 邱嘉诚 <qiujiacheng@zhansong.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，你好：

          1,913元已经到账，这一单由我负责。程广平订的炭灰地垫（带银色徽章图案）会送到荻驰镇，赶得上青年骨干周年庆。

          祝好
          邱嘉诚
          湛松商贸
        labels: [INBOX]
        is_read: true
        date: "2026-10-05T18:53:07+08:00"
      - message_id: WMSG-09178023
        from: 彭瑞霖 <pengruilin@xuanlin.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 跟您说一声
        body: |-
          逄铁军，你好：

          不好意思，打扰一下。

          抱歉，之前多算了您的钱。差额会由替我们管收付的珩湾物资打给您。

          感谢支持
          彭瑞霖（暄霖商贸）
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T12:43:51+08:00"
      - message_id: WMSG-09237736
        from: 卢兆丰 <luzhaofeng@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 有一笔记错了
        body: |-
          逄铁军，您好：

          不好意思，付给澄岩物流器材的那笔记到别的代码下了，其实是琢森超市项目的，请算到“培训”里。

          祝顺利
          卢兆丰
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T10:35:21+08:00"
      - message_id: WMSG-09272809
        from: 熊采薇 <xiongcaiwei@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 费用代码填错了
        body: |-
          逄铁军，你好！

          不好意思，付给栖森仓储设备的那笔记到别的代码下了，其实是琢森超市项目的，请算到“陈设”里。

          有问题欢迎随时联系。

          ——熊采薇
        labels: [INBOX]
        is_read: true
        date: "2026-10-23T12:01:35+08:00"
