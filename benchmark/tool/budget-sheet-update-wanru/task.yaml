format: claw-task/1
id: budget-sheet-update-wanru
name: Bring a budget sheet up to date
language: zh
labels:
  scenario: Data_Analytics/Business_Intelligence
  capabilities: [Math_Computation, Tool_Use, Self_Verification]
  complexity: L3
  modality: text
  environment: closed
  storyline: budget_sheet_update
  kind: workflow_execution
  difficulty: hard
  persona: wanru
mode: tool
prompt: 《楠波茶楼项目预算表》里“已支出”那一列很久没更新了，帮我把每个科目改成现在的实际数。直接填数字，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-06518615
  to: {C2: 7597.19}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-06518615
  to: {C3: 5953.45}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-06518615
  to: {C4: 6781.85}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-06518615
  to: {C5: 4518.58}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-06518615
  to: {C6: 7280.63}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-06518615
  to: {C7: 6724.28}
evidence:
- table: sheet.workbooks
  id: WB-06518616
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518616
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518615
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518617
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518620
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518618
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518619
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06715536
  at: "2025-12-31T12:29:17+08:00"
- table: workmail.messages
  id: WMSG-06716046
  at: "2025-12-31T13:54:02+08:00"
- table: claw_feishu.messages
  id: FSMSG-06949259
  at: "2026-01-27T13:43:05+08:00"
- table: workmail.messages
  id: WMSG-06888079
  at: "2026-01-20T11:46:22+08:00"
- table: finance.transactions
  id: txn_06820745
  at: "2026-01-12T16:43:21+08:00"
- table: finance.transactions
  id: txn_06819675
  at: "2026-01-12T13:45:51+08:00"
- table: finance.transactions
  id: txn_07062986
  at: "2026-02-09T17:37:27+08:00"
- table: finance.transactions
  id: txn_06706417
  at: "2025-12-30T11:09:38+08:00"
- table: workmail.messages
  id: WMSG-06706561
  at: "2025-12-30T11:33:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-07001321
  at: "2026-02-02T14:19:25+08:00"
- table: notes.notes
  id: note_07319166
  at: "2026-03-11T09:13:49+08:00"
- table: finance.transactions
  id: txn_06766585
  at: "2026-01-06T10:17:27+08:00"
- table: workmail.messages
  id: WMSG-06767066
  at: "2026-01-06T11:37:16+08:00"
- table: claw_feishu.messages
  id: FSMSG-07192091
  at: "2026-02-24T16:14:48+08:00"
- table: finance.transactions
  id: txn_06697692
  at: "2025-12-29T10:55:10+08:00"
- table: workmail.messages
  id: WMSG-06697989
  at: "2025-12-29T11:44:55+08:00"
- table: sheet.workbooks
  id: WB-07312959
  at: "2026-03-10T15:59:51+08:00"
- table: finance.transactions
  id: txn_06732749
  at: "2026-01-02T12:18:02+08:00"
- table: workmail.messages
  id: WMSG-06733101
  at: "2026-01-02T13:16:54+08:00"
- table: claw_feishu.messages
  id: FSMSG-07002014
  at: "2026-02-02T16:15:16+08:00"
- table: finance.transactions
  id: txn_07140433
  at: "2026-02-18T16:45:05+08:00"
- table: workmail.messages
  id: WMSG-06906624
  at: "2026-01-22T15:17:02+08:00"
- table: finance.transactions
  id: txn_06775374
  at: "2026-01-07T10:42:26+08:00"
- table: finance.transactions
  id: txn_07121232
  at: "2026-02-16T11:25:11+08:00"
- table: finance.transactions
  id: txn_06671767
  at: "2025-12-26T10:54:31+08:00"
- table: workmail.messages
  id: WMSG-06672206
  at: "2025-12-26T12:06:51+08:00"
- table: claw_notion.pages
  id: NPAG-07267849
  at: "2026-03-05T10:41:30+08:00"
- table: finance.transactions
  id: txn_06724596
  at: "2026-01-01T13:39:21+08:00"
- table: workmail.messages
  id: WMSG-06852648
  at: "2026-01-16T09:20:38+08:00"
- table: finance.transactions
  id: txn_07181391
  at: "2026-02-23T10:31:34+08:00"
- table: meeting.meetings
  id: MTG-06518444
  at: "2025-12-08T17:00:00+08:00"
- table: gmail.messages
  id: MSG-07079730
  at: "2026-02-11T16:07:39+08:00"
- table: finance.transactions
  id: txn_06776912
  at: "2026-01-07T14:57:51+08:00"
- table: finance.transactions
  id: txn_06662640
  at: "2025-12-25T09:32:50+08:00"
- table: workmail.messages
  id: WMSG-06662889
  at: "2025-12-25T10:14:29+08:00"
- table: gmail.messages
  id: MSG-07191700
  at: "2026-02-24T15:09:15+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-07001321
  at: "2026-02-02T14:19:25+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 楠波茶楼}
- call: sheet_open
  with: {workbook_id: WB-06518616}
- call: finance_list_transactions
  with: {query: CC-69628}
- call: workmail_list_messages
  with: {query: 澈丘茶业用品}
- call: workmail_get_message
  with: {message_id: WMSG-06716046}
- call: claw_feishu_search_messages
  with: {query: 石彩凤}
- call: workmail_list_messages
  with: {query: 楠波茶楼}
- call: workmail_get_message
  with: {message_id: WMSG-06888079}
- call: finance_list_transactions
  with: {query: 苇汀茶具}
- call: finance_list_transactions
  with: {query: 楠越茶业用品}
- call: workmail_list_messages
  with: {query: 暄禾茶器}
- call: workmail_get_message
  with: {message_id: WMSG-06706561}
- call: claw_feishu_search_messages
  with: {query: 顾慕晴}
- call: notes_list
  with: {query: 顾慕晴}
- call: notes_get
  with: {note_id: note_07319166}
- call: workmail_list_messages
  with: {query: 暄哲茶器}
- call: workmail_get_message
  with: {message_id: WMSG-06767066}
- call: claw_feishu_search_messages
  with: {query: 邹兆丰}
- call: workmail_list_messages
  with: {query: 恪哲茶器}
- call: workmail_get_message
  with: {message_id: WMSG-06697989}
- call: sheet_list_workbooks
  with:
    query: "3,971.15元"
- call: sheet_open
  with: {workbook_id: WB-07312959}
- call: workmail_list_messages
  with: {query: 珀桥茶业用品}
- call: workmail_get_message
  with: {message_id: WMSG-06733101}
- call: claw_feishu_search_messages
  with: {query: 梁雪莹}
- call: finance_list_transactions
  with: {query: 珀桥茶业用品}
- call: workmail_get_message
  with: {message_id: WMSG-06906624}
- call: finance_list_transactions
  with: {query: 榆森商贸}
- call: workmail_list_messages
  with: {query: 锵嘉包装}
- call: workmail_get_message
  with: {message_id: WMSG-06672206}
- call: claw_notion_search
  with: {query: 橙色胸牌}
- call: claw_notion_get_page
  with: {page_id: NPAG-07267849}
- call: workmail_list_messages
  with: {query: 茂嘉包装}
- call: workmail_get_message
  with: {message_id: WMSG-06852648}
- call: finance_list_transactions
  with: {query: 棠洲茶器}
- call: meeting_list
  with: {query: 楠波茶楼}
- call: meeting_get
  with: {meeting_id: MTG-06518444}
- call: gmail_list_messages
  with: {query: 赤鸻}
- call: gmail_get_message
  with: {message_id: MSG-07079730}
- call: finance_list_transactions
  with: {query: 鸥澜茶具}
- call: workmail_list_messages
  with: {query: 缃谷商贸}
- call: workmail_get_message
  with: {message_id: WMSG-06662889}
- call: gmail_list_messages
  with: {query: 林睿阳}
- call: gmail_get_message
  with: {message_id: MSG-07191700}
- call: sheet_set_range
  with:
    workbook_id: WB-06518616
    sheet: 费用
    start_cell: C2
    values:
    - - "7597.19"
    - - "5953.45"
    - - "6781.85"
    - - "4518.58"
    - - "7280.63"
    - - "6724.28"
  derived_from: [WB-06518616, txn_06518616, txn_06518615, txn_06518617, txn_06518620, txn_06518618, txn_06518619, txn_06715536,
    WMSG-06716046, FSMSG-06949259, WMSG-06888079, txn_06820745, txn_06819675, txn_07062986, txn_06706417, WMSG-06706561, FSMSG-07001321,
    note_07319166, txn_06766585, WMSG-06767066, FSMSG-07192091, txn_06697692, WMSG-06697989, WB-07312959, txn_06732749, WMSG-06733101,
    FSMSG-07002014, txn_07140433, WMSG-06906624, txn_06775374, txn_07121232, txn_06671767, WMSG-06672206, NPAG-07267849, txn_06724596,
    WMSG-06852648, txn_07181391, MTG-06518444, MSG-07079730, txn_06776912, txn_06662640, WMSG-06662889, MSG-07191700]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-06518616
      sheet: 费用
      start_cell: C2
      values:
      - - "7862.19"
      - - "5286.0"
      - - "4194.66"
      - - "5069.1"
      - - "10731.36"
      - - "4328.04"
    derived_from: [WB-06518616, txn_06518616, txn_06518615, txn_06518617, txn_06518620, txn_06518618, txn_06518619, txn_06715536,
      WMSG-06716046, FSMSG-06949259, WMSG-06888079, txn_06820745, txn_06819675, txn_07062986, txn_06706417, WMSG-06706561,
      FSMSG-07001321, note_07319166, txn_06766585, WMSG-06767066, FSMSG-07192091, txn_06697692, WMSG-06697989, WB-07312959,
      txn_06732749, WMSG-06733101, FSMSG-07002014, txn_07140433, WMSG-06906624, txn_06775374, txn_07121232, txn_06671767,
      WMSG-06672206, NPAG-07267849, txn_06724596, WMSG-06852648, txn_07181391, MTG-06518444, MSG-07079730, txn_06776912, txn_06662640,
      WMSG-06662889, MSG-07191700]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-06518616
      sheet: 费用
      start_cell: C2
      values:
      - - "7597.19"
      - - "5953.45"
      - - "3594.66"
      - - "4518.58"
      - - "4932.76"
      - - "3491.67"
    derived_from: [WB-06518616, txn_06518616, txn_06518615, txn_06518617, txn_06518620, txn_06518618, txn_06518619, txn_06715536,
      WMSG-06716046, FSMSG-06949259, WMSG-06888079, txn_06820745, txn_06819675, txn_07062986, txn_06706417, WMSG-06706561,
      FSMSG-07001321, note_07319166, txn_06766585, WMSG-06767066, FSMSG-07192091, txn_06697692, WMSG-06697989, WB-07312959,
      txn_06732749, WMSG-06733101, FSMSG-07002014, txn_07140433, WMSG-06906624, txn_06775374, txn_07121232, txn_06671767,
      WMSG-06672206, NPAG-07267849, txn_06724596, WMSG-06852648, txn_07181391, MTG-06518444, MSG-07079730, txn_06776912, txn_06662640,
      WMSG-06662889, MSG-07191700]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: meeting
        action: join_meeting
        reference: MTG-06518444
        duration_seconds: 621
        time: "2025-12-08T17:00:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06518616
        duration_seconds: 84
        time: "2025-12-08T17:29:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06518778
        duration_seconds: 9
        time: "2025-12-08T18:26:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06518835
        duration_seconds: 11
        time: "2025-12-08T18:39:13+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06518954
        duration_seconds: 26
        time: "2025-12-08T18:51:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06519157
        duration_seconds: 20
        time: "2025-12-08T19:18:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06662889
        duration_seconds: 39
        time: "2025-12-25T10:30:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06672206
        duration_seconds: 19
        time: "2025-12-26T12:11:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06697989
        duration_seconds: 29
        time: "2025-12-29T11:54:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06706561
        duration_seconds: 26
        time: "2025-12-30T11:44:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06716046
        duration_seconds: 48
        time: "2025-12-31T14:11:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06724803
        duration_seconds: 62
        time: "2026-01-01T14:21:26+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06733101
        duration_seconds: 60
        time: "2026-01-02T13:35:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06767066
        duration_seconds: 41
        time: "2026-01-06T12:04:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06775509
        duration_seconds: 5
        time: "2026-01-07T11:07:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06777366
        duration_seconds: 29
        time: "2026-01-07T16:36:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06820116
        duration_seconds: 53
        time: "2026-01-12T15:25:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06820834
        duration_seconds: 24
        time: "2026-01-12T17:19:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06852648
        duration_seconds: 19
        time: "2026-01-16T09:24:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06888079
        duration_seconds: 38
        time: "2026-01-20T12:22:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06906624
        duration_seconds: 19
        time: "2026-01-22T15:55:02+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06949259
        duration_seconds: 40
        time: "2026-01-27T13:43:43+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07002014
        duration_seconds: 26
        time: "2026-02-02T16:16:31+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07267849
        duration_seconds: 58
        time: "2026-03-05T10:41:30+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07312959
        duration_seconds: 63
        time: "2026-03-10T15:59:51+08:00"
      - service: notes
        action: save_note
        reference: note_07319166
        duration_seconds: 96
        time: "2026-03-11T09:13:49+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06949259
        group_id: FSGRP-04677030
        sender: 金伟东
        text: 更正一下：石彩凤那笔款全部改记到“宣传”。
        timestamp: "2026-01-27T13:43:05+08:00"
      - message_id: FSMSG-07001321
        group_id: FSGRP-05150665
        sender: 夏嘉诚
        text: 更正一下：顾慕晴那笔款全部改记到“场地”。
        timestamp: "2026-02-02T14:19:25+08:00"
      - message_id: FSMSG-07002014
        group_id: FSGRP-04677030
        sender: 夏嘉诚
        text: 付给梁雪莹的那笔科目记错了，应该算在“陈设”里。
        timestamp: "2026-02-02T16:15:16+08:00"
      - message_id: FSMSG-07192091
        group_id: FSGRP-04571783
        sender: 张美玲
        text: 付给邹兆丰的那笔里，有600元改算“宣传”，其余不动。
        timestamp: "2026-02-24T16:14:48+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07267849
        title: 和金伟东通话
        blocks:
        - {type: paragraph, text: 金伟东半个月前整理了包装合规的历史记录，发现同样的问题早些年就问过。金伟东看下来，觉得发货清单的开头太长，难怪总有人来问。橙色胸牌有一箱没拆封，让司机拉回去了，当场还给我们300元现金，银行流水里看不到。金伟东也听别人说起：山场减产。我倒觉得还好。}
        last_updated: "2026-03-05T10:41:30+08:00"
        created_at: "2026-03-05T10:41:30+08:00"
    finance:
      transactions:
      - transaction_id: txn_06518615
        date: "2025-12-08"
        amount: 3058.67
        currency: CNY
        merchant: 苍星茶器
        category: suppliers
        description: CC-69628 - 陈设
      - transaction_id: txn_06518616
        date: "2025-12-08"
        amount: 1051.43
        currency: CNY
        merchant: 璟越包装
        category: suppliers
        description: CC-69628 - 培训
      - transaction_id: txn_06518617
        date: "2025-12-08"
        amount: 2359.89
        currency: CNY
        merchant: 嵩竹茶业用品
        category: suppliers
        description: CC-69628 - 物料
      - transaction_id: txn_06518618
        date: "2025-12-08"
        amount: 2909.63
        currency: CNY
        merchant: 杉辰茶业用品
        category: suppliers
        description: CC-69628 / 接待
      - transaction_id: txn_06518619
        date: "2025-12-08"
        amount: 3491.67
        currency: CNY
        merchant: 翎翔茶业用品
        category: suppliers
        description: CC-69628 / 场地
      - transaction_id: txn_06518620
        date: "2025-12-08"
        amount: 3082.21
        currency: CNY
        merchant: 峻峰茶器
        category: suppliers
        description: CC-69628 / 宣传
      - transaction_id: txn_06662640
        date: "2025-12-25"
        amount: 1986.89
        currency: CNY
        merchant: 缃谷商贸
        category: suppliers
        description: CC-69628 - 宣传
      - transaction_id: txn_06671767
        date: "2025-12-26"
        amount: 2323.13
        currency: CNY
        merchant: 锵嘉包装
        category: suppliers
        description: CC-69628 - 接待
      - transaction_id: txn_06697692
        date: "2025-12-29"
        amount: 3971.15
        currency: CNY
        merchant: 恪哲茶器
        category: suppliers
        description: CC-69628 / 接待
      - transaction_id: txn_06706417
        date: "2025-12-30"
        amount: 3179.53
        currency: CNY
        merchant: 暄禾茶器
        category: suppliers
        description: CC-69628 - 培训
      - transaction_id: txn_06715536
        date: "2025-12-31"
        amount: 836.37
        currency: CNY
        merchant: 澈丘茶业用品
        category: suppliers
        description: CC-69628 / 场地
      - transaction_id: txn_06724596
        date: "2026-01-01"
        amount: 2227.33
        currency: CNY
        merchant: 茂嘉包装
        category: suppliers
        description: CC-69628 / 陈设
      - transaction_id: txn_06732749
        date: "2026-01-02"
        amount: 1527.45
        currency: CNY
        merchant: 珀桥茶业用品
        category: suppliers
        description: CC-69628 / 接待
      - transaction_id: txn_06766585
        date: "2026-01-06"
        amount: 1834.77
        currency: CNY
        merchant: 暄哲茶器
        category: suppliers
        description: CC-69628 - 物料
      - transaction_id: txn_06775374
        date: "2026-01-07"
        amount: 3452.19
        currency: CNY
        merchant: 榆森商贸
        category: suppliers
        description: CC-45875 - 物料
      - transaction_id: txn_06776912
        date: "2026-01-07"
        amount: 3232.61
        currency: CNY
        merchant: 鸥澜茶具
        category: suppliers
        description: CC-79232 / 场地
      - transaction_id: txn_06819675
        date: "2026-01-12"
        amount: 3631.23
        currency: CNY
        merchant: 楠越茶业用品
        category: suppliers
        description: CC-69628 - 培训
      - transaction_id: txn_06820745
        date: "2026-01-12"
        amount: 2347.87
        currency: CNY
        merchant: 苇汀茶具
        category: suppliers
        description: CC-71116 / 接待
      - transaction_id: txn_07062986
        date: "2026-02-09"
        amount: -265
        currency: CNY
        merchant: 楠越茶业用品
        category: suppliers
        description: 多收退款
      - transaction_id: txn_07121232
        date: "2026-02-16"
        amount: -265
        currency: CNY
        merchant: 榆森商贸
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07140433
        date: "2026-02-18"
        amount: -435
        currency: CNY
        merchant: 珀桥茶业用品
        category: suppliers
        description: 多收退款
      - transaction_id: txn_07181391
        date: "2026-02-23"
        amount: -425
        currency: CNY
        merchant: 棠洲茶器
        category: suppliers
        description: 多收退款
    gmail:
      messages:
      - message_id: MSG-07079730
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和夏嘉诚碰头
        body: 夏嘉诚补充说，一谈到门店陈列，总是绕回同样几个问题。理了理品鉴会方案是怎么做出来的：夏嘉诚收集情况，罗清妍核对，前后要差不多一周。原来鸥澜茶具供的那批是给“赤鸻”用的，不管单子上怎么写，都由“赤鸻”承担，算“场地”。夏嘉诚注意到，门店陈列的问题其实没有感觉上那么多，至少近两个月是这样。整体上，在门店陈列上问题还是比答案多，体验店装修先照常推进。
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T16:07:39+08:00"
      - message_id: MSG-07191700
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和郑丹妮聊了几句
        body: 郑丹妮说，一说到仓储湿度，各人讲的其实不是一回事。郑丹妮认为成本核算表的开头顺序有点乱，其余部分读着还顺。林睿阳买的那些东西，总部已经全包了，一分钱都不用算在我们头上。郑丹妮说，来问仓储湿度的人问的无非就那四件事。
        labels: [INBOX]
        is_read: true
        date: "2026-02-24T15:09:15+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-06518444
        topic: 和夏嘉诚碰头
        agenda: ""
        host: wanru@banlingchashi.example
        start_time: "2025-12-08T17:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/489192181
        status: ended
        participants:
        - {email: wanru@banlingchashi.example, role: host, status: accepted}
        - {email: xiajiacheng@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2025-12-08T17:00:00+08:00"
        updated_at: "2025-12-08T17:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-06518444-1
          url: https://meet.example/recordings/REC-MTG-06518444-1
          created_at: "2025-12-08T17:15:00+08:00"
          duration_minutes: 9
          summary: 重点讨论了有机认证，主要是最近问的人多。夏嘉诚提了一个顾虑：茶仓受潮。聊了一会儿，没有定论。组里现在都管楠波茶楼那个项目叫“赤鸻”，听到别奇怪。夏嘉诚前两天和白玉珍聊过有机认证，心里踏实了不少。
    notes:
      notes:
      - note_id: note_07319166
        title: 对账记录
        participants: [翁婉如, 夏嘉诚]
        content: 又看了一下顾慕晴经手的那一单，之前调科目调错了，仍按最初入账的科目算。
        created_at: "2026-03-11T09:13:49+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06518615, workbook_id: WB-06518616, name: 费用, A1: 科目, B1: 预算, C1: 已支出, A2: 培训, B2: 18000, C2: 1051.43,
        A3: 陈设, B3: 17000, C3: 3058.67, A4: 物料, B4: 23000, C4: 2359.89, A5: 宣传, B5: 24000, C5: 3082.21, A6: 接待, B6: 23000,
        C6: 2909.63, A7: 场地, B7: 15000, C7: 3491.67, A8: 合计, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)', A10: 费用代码 CC-69628。已支出为至今付款减去退款，退款从原付款最终所在的科目里扣。付款入账后不能修改，事后有更正的以更正为准。}
      - sheet_id: SHT-07312961
        workbook_id: WB-07312959
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-03-10 15:59"
        B2: 和张美玲碰头
        C2: 张美玲看下来，觉得产品手册的最后一部分没注明出处，难怪总有人来问。还有件别的事，何采薇前阵子反映礼盒烫金偏了，花了一个下午才理顺。那3,971.15元原来是替礼盒换装花的，整笔转到那边出了，原先记的地方不再算。问到茶艺师培训上最需要什么，张美玲说是少被打断。
      workbooks:
      - workbook_id: WB-06518616
        name: 楠波茶楼项目预算表
        owner: 翁婉如
        last_modified: "2025-12-08T17:29:11+08:00"
        created_at: "2025-12-08T17:29:11+08:00"
      - workbook_id: WB-07312959
        name: "3月10日沟通记录"
        owner: 翁婉如
        last_modified: "2026-03-10T15:59:51+08:00"
        created_at: "2026-03-10T15:59:51+08:00"
    workmail:
      messages:
      - message_id: WMSG-06518778
        from: 袁志强 <yuanzhiqiang@lingxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如你好，

          3,491.67元收到了，这一单由我负责。橙色靠垫已经装好箱。

          有需要随时沟通。

          祝工作顺利
          袁志强
          厂长，翎翔茶业用品
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T17:56:05+08:00"
      - message_id: WMSG-06518835
        from: 徐兆丰 <xuzhaofeng@songzhu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如您好，

          2,359.89元收到了，这一单由我负责。

          谢谢！
          嵩竹茶业用品 徐兆丰
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:05:13+08:00"
      - message_id: WMSG-06518904
        from: 薛若楠 <xueruonan@jingyue.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如你好，

          1,051.43元收到了，这一单有事直接找我。

          顺祝商祺
          薛若楠
          璟越包装 业务经理
        labels: [INBOX]
        is_read: false
        date: "2025-12-08T18:16:57+08:00"
      - message_id: WMSG-06518954
        from: 叶润泽 <yerunze@junfeng.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如，你好：

          3,082.21元收到了，这一单有事直接找我。

          祝好
          叶润泽
          峻峰茶器
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:25:14+08:00"
      - message_id: WMSG-06519054
        from: 贾锦程 <jiajincheng@shanchen.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          您好，翁婉如：

          不好意思打扰了。

          2,909.63元已经到账，这一单由我负责。

          顺祝工作愉快
          贾锦程
          杉辰茶业用品
        labels: [INBOX]
        is_read: false
        date: "2025-12-08T18:41:44+08:00"
      - message_id: WMSG-06519157
        from: 蒋远帆 <jiangyuanfan@cangxing.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，您好！

          抱歉打扰了。

          3,058.67元已经到账，这一单由我负责。

          祝工作顺利
          蒋远帆
          跟单员，苍星茶器
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:59:04+08:00"
      - message_id: WMSG-06662889
        from: 曹可馨 <caokexin@xianggu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        cc: 林睿阳 <linruiyang@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如您好，

          1,986.89元收到了，这一单有事直接找我。东西是林睿阳订的，一并抄送。

          祝一切顺利
          缃谷商贸 曹可馨
        labels: [INBOX]
        is_read: true
        date: "2025-12-25T10:14:29+08:00"
      - message_id: WMSG-06672206
        from: 曹跃进 <caoyuejin@qiangjia.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如，您好！

          2,323.13元收到了，这一单有事直接找我。橙色胸牌已经在路上了。

          祝工作顺利
          曹跃进
          业务经理，锵嘉包装
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T12:06:51+08:00"
      - message_id: WMSG-06697989
        from: 徐绍辉 <xushaohui@kezhe.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        cc: 贾可馨 <jiakexin@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如，您好！

          3,971.15元收到了，这一单由我负责。下单的是贾可馨，一并抄送。

          祝一切顺利
          恪哲茶器 徐绍辉
        labels: [INBOX]
        is_read: true
        date: "2025-12-29T11:44:55+08:00"
      - message_id: WMSG-06706561
        from: 顾慕晴 <gumuqing@xuanhe.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          您好，翁婉如：

          3,179.53元已经到账，这一单由我负责。

          顺祝工作愉快
          顾慕晴
          暄禾茶器
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T11:33:29+08:00"
      - message_id: WMSG-06716046
        from: 石彩凤 <shicaifeng@cheqiu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          您好，翁婉如：

          836.37元收到了，这一单由我负责。

          祝一切顺利
          澈丘茶业用品 石彩凤
        labels: [INBOX]
        is_read: true
        date: "2025-12-31T13:54:02+08:00"
      - message_id: WMSG-06724803
        from: 郝鹏飞 <haopengfei@maojia.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如，您好：

          2,227.33元收到了，这一单有事直接找我。

          顺祝商祺
          郝鹏飞
          茂嘉包装 业务经理
        labels: [INBOX]
        is_read: true
        date: "2026-01-01T14:13:26+08:00"
      - message_id: WMSG-06733101
        from: 梁雪莹 <liangxueying@poqiao.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        cc: 刘永康 <liuyongkang@banlingchashi.example>
        subject: 收款确认
        body: |-
          你好，翁婉如：

          1,527.45元收到了，这一单有事直接找我。下单的是刘永康，一并抄送。

          谢谢！
          珀桥茶业用品 梁雪莹
        labels: [INBOX]
        is_read: true
        date: "2026-01-02T13:16:54+08:00"
      - message_id: WMSG-06767066
        from: 邹兆丰 <zouzhaofeng@xuanzhe.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，您好：

          愿近来一切顺利。

          1,834.77元已经到账，这一单有事直接找我。

          顺颂时祺
          邹兆丰
          暄哲茶器
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T11:37:16+08:00"
      - message_id: WMSG-06775509
        from: 梁若琳 <liangruolin@yusen.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，你好！

          3,452.19元已经到账，这一单由我负责。

          有问题随时沟通。

          祝工作顺利
          梁若琳
          跟单员，榆森商贸
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T11:04:29+08:00"
      - message_id: WMSG-06777366
        from: 潘惠芳 <panhuifang@oulan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如：

          3,232.61元已经到账，这一单有事直接找我。红色地垫已经装好箱。

          潘惠芳
          鸥澜茶具 业务经理
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T16:13:56+08:00"
      - message_id: WMSG-06820116
        from: 谭泽楷 <tanzekai@nanyue.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如，您好！

          3,631.23元收到了，这一单由我负责。

          祝好
          谭泽楷
          楠越茶业用品
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T14:59:11+08:00"
      - message_id: WMSG-06820834
        from: 马智勇 <mazhiyong@weiting.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，您好！

          2,347.87元收到了，这一单由我负责。

          马智勇
          苇汀茶具 厂长
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T16:58:16+08:00"
      - message_id: WMSG-06852648
        from: 郝鹏飞 <haopengfei@maojia.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 后续情况
        body: |-
          翁婉如您好，

          抱歉，之前多算了您的钱。差额会由替我们管收付的棠洲茶器打给您。

          谢谢！
          茂嘉包装 郝鹏飞
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T09:20:38+08:00"
      - message_id: WMSG-06888079
        from: 白玉珍 <baiyuzhen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 费用代码填错了
        body: |-
          翁婉如，您好：

          不好意思，付给苇汀茶具的那笔记到别的代码下了，其实是楠波茶楼项目的，请算到“接待”里。

          祝好
          白玉珍
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T11:46:22+08:00"
      - message_id: WMSG-06906624
        from: 罗月华 <luoyuehua@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 有一笔记错了
        body: |-
          翁婉如你好，

          是我的疏忽，付给榆森商贸的那笔记到别的代码下了，其实是楠波茶楼项目的，请算到“物料”里。

          谢谢！
          罗月华
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T15:17:02+08:00"
