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
prompt: 《楠波茶楼项目费用预算》里“已支出”那一列已经不准了，帮我把每个科目改成现在的实际数。直接填数字，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-06518620
  to: {C2: 6269.5}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-06518620
  to: {C3: 6737.5}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-06518620
  to: {C4: 11827.0}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-06518620
  to: {C5: 3041.0}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-06518620
  to: {C6: 4099.5}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-06518620
  to: {C7: 4705.5}
evidence:
- table: sheet.workbooks
  id: WB-06518615
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518618
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518620
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518619
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518617
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518621
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518616
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06758407
  at: "2026-01-05T11:34:02+08:00"
- table: workmail.messages
  id: WMSG-06758539
  at: "2026-01-05T11:55:48+08:00"
- table: claw_feishu.messages
  id: FSMSG-06881029
  at: "2026-01-19T16:11:28+08:00"
- table: workmail.messages
  id: WMSG-06829771
  at: "2026-01-13T17:48:14+08:00"
- table: finance.transactions
  id: txn_06656522
  at: "2025-12-24T16:33:00+08:00"
- table: finance.transactions
  id: txn_06818161
  at: "2026-01-12T09:33:24+08:00"
- table: finance.transactions
  id: txn_07122063
  at: "2026-02-16T13:43:35+08:00"
- table: finance.transactions
  id: txn_06785786
  at: "2026-01-08T15:36:55+08:00"
- table: workmail.messages
  id: WMSG-06785993
  at: "2026-01-08T16:12:12+08:00"
- table: claw_feishu.messages
  id: FSMSG-06973688
  at: "2026-01-30T09:34:17+08:00"
- table: meeting.meetings
  id: MTG-07209012
  at: "2026-02-26T15:15:00+08:00"
- table: finance.transactions
  id: txn_06759665
  at: "2026-01-05T15:03:45+08:00"
- table: workmail.messages
  id: WMSG-06759988
  at: "2026-01-05T15:57:50+08:00"
- table: claw_feishu.messages
  id: FSMSG-07147226
  at: "2026-02-19T11:37:14+08:00"
- table: finance.transactions
  id: txn_06672749
  at: "2025-12-26T13:37:32+08:00"
- table: workmail.messages
  id: WMSG-06673163
  at: "2025-12-26T14:46:23+08:00"
- table: claw_feishu.messages
  id: FSMSG-07182663
  at: "2026-02-23T14:03:08+08:00"
- table: finance.transactions
  id: txn_06714420
  at: "2025-12-31T09:23:17+08:00"
- table: workmail.messages
  id: WMSG-06714549
  at: "2025-12-31T09:44:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-06836054
  at: "2026-01-14T11:15:19+08:00"
- table: finance.transactions
  id: txn_07131186
  at: "2026-02-17T15:04:18+08:00"
- table: workmail.messages
  id: WMSG-06956247
  at: "2026-01-28T09:07:25+08:00"
- table: finance.transactions
  id: txn_06820660
  at: "2026-01-12T16:29:39+08:00"
- table: finance.transactions
  id: txn_07097476
  at: "2026-02-13T17:25:46+08:00"
- table: finance.transactions
  id: txn_06757943
  at: "2026-01-05T10:16:25+08:00"
- table: workmail.messages
  id: WMSG-06758156
  at: "2026-01-05T10:52:18+08:00"
- table: claw_notion.pages
  id: NPAG-07086264
  at: "2026-02-12T10:16:30+08:00"
- table: finance.transactions
  id: txn_06777104
  at: "2026-01-07T15:30:25+08:00"
- table: workmail.messages
  id: WMSG-06844848
  at: "2026-01-15T11:40:34+08:00"
- table: finance.transactions
  id: txn_07139102
  at: "2026-02-18T13:03:42+08:00"
- table: meeting.meetings
  id: MTG-06518445
  at: "2025-12-08T17:00:00+08:00"
- table: claw_notion.pages
  id: NPAG-07140713
  at: "2026-02-18T17:32:16+08:00"
- table: finance.transactions
  id: txn_06777545
  at: "2026-01-07T16:44:07+08:00"
- table: finance.transactions
  id: txn_06671351
  at: "2025-12-26T09:45:04+08:00"
- table: claw_notion.pages
  id: NPAG-06835711
  at: "2026-01-14T10:18:30+08:00"
- table: kb.articles
  id: kb_06518617
  at: "2025-12-08T17:29:11+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-06973688
  at: "2026-01-30T09:34:17+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 楠波茶楼}
- call: sheet_open
  with: {workbook_id: WB-06518615}
- call: finance_list_transactions
  with: {query: CC-69628}
- call: workmail_list_messages
  with: {query: 珩廊陶瓷}
- call: workmail_get_message
  with: {message_id: WMSG-06758539}
- call: claw_feishu_search_messages
  with: {query: 金逸凡}
- call: workmail_list_messages
  with: {query: 楠波茶楼}
- call: workmail_get_message
  with: {message_id: WMSG-06829771}
- call: finance_list_transactions
  with: {query: 素驰印务}
- call: finance_list_transactions
  with: {query: 暄阳陶瓷}
- call: workmail_list_messages
  with: {query: 岚拓茶厂}
- call: workmail_get_message
  with: {message_id: WMSG-06785993}
- call: claw_feishu_search_messages
  with: {query: 萧丹妮}
- call: meeting_list
  with: {query: SO-44491}
- call: meeting_get
  with: {meeting_id: MTG-07209012}
- call: workmail_list_messages
  with: {query: 翎拓茶厂}
- call: workmail_get_message
  with: {message_id: WMSG-06759988}
- call: claw_feishu_search_messages
  with: {query: 邹小满}
- call: workmail_list_messages
  with: {query: 翠卓陶瓷}
- call: workmail_get_message
  with: {message_id: WMSG-06673163}
- call: claw_feishu_search_messages
  with: {query: 吕慧敏}
- call: workmail_list_messages
  with: {query: 筱星陶瓷}
- call: workmail_get_message
  with: {message_id: WMSG-06714549}
- call: claw_feishu_search_messages
  with: {query: 程跃进}
- call: finance_list_transactions
  with: {query: 筱星陶瓷}
- call: workmail_get_message
  with: {message_id: WMSG-06956247}
- call: finance_list_transactions
  with: {query: 樟汀印务}
- call: workmail_list_messages
  with: {query: 杉桥印务}
- call: workmail_get_message
  with: {message_id: WMSG-06758156}
- call: claw_notion_search
  with: {query: SO-46314}
- call: claw_notion_get_page
  with: {page_id: NPAG-07086264}
- call: workmail_list_messages
  with: {query: 漱策包装}
- call: workmail_get_message
  with: {message_id: WMSG-06844848}
- call: finance_list_transactions
  with: {query: 恪溪制罐}
- call: meeting_list
  with: {query: 楠波茶楼}
- call: meeting_get
  with: {meeting_id: MTG-06518445}
- call: claw_notion_search
  with: {query: 金獭}
- call: claw_notion_get_page
  with: {page_id: NPAG-07140713}
- call: finance_list_transactions
  with: {query: 墨诚陶瓷}
- call: claw_notion_search
  with: {query: CC-69628}
- call: claw_notion_get_page
  with: {page_id: NPAG-06835711}
- call: kb_search
  with: {query: 枫晖集采平台}
- call: kb_get_article
  with: {article_id: kb_06518617}
- call: sheet_set_range
  with:
    workbook_id: WB-06518615
    sheet: 费用
    start_cell: C2
    values:
    - - "6269.5"
    - - "6737.5"
    - - "11827.0"
    - - "3041.0"
    - - "4099.5"
    - - "4705.5"
  derived_from: [WB-06518615, txn_06518618, txn_06518620, txn_06518619, txn_06518617, txn_06518621, txn_06518616, txn_06758407,
    WMSG-06758539, FSMSG-06881029, WMSG-06829771, txn_06656522, txn_06818161, txn_07122063, txn_06785786, WMSG-06785993, FSMSG-06973688,
    MTG-07209012, txn_06759665, WMSG-06759988, FSMSG-07147226, txn_06672749, WMSG-06673163, FSMSG-07182663, txn_06714420,
    WMSG-06714549, FSMSG-06836054, txn_07131186, WMSG-06956247, txn_06820660, txn_07097476, txn_06757943, WMSG-06758156, NPAG-07086264,
    txn_06777104, WMSG-06844848, txn_07139102, MTG-06518445, NPAG-07140713, txn_06777545, txn_06671351, NPAG-06835711, kb_06518617]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-06518615
      sheet: 费用
      start_cell: C2
      values:
      - - "6189.5"
      - - "4036.5"
      - - "7076.0"
      - - "2913.0"
      - - "11969.0"
      - - "4952.0"
    derived_from: [WB-06518615, txn_06518618, txn_06518620, txn_06518619, txn_06518617, txn_06518621, txn_06518616, txn_06758407,
      WMSG-06758539, FSMSG-06881029, WMSG-06829771, txn_06656522, txn_06818161, txn_07122063, txn_06785786, WMSG-06785993,
      FSMSG-06973688, MTG-07209012, txn_06759665, WMSG-06759988, FSMSG-07147226, txn_06672749, WMSG-06673163, FSMSG-07182663,
      txn_06714420, WMSG-06714549, FSMSG-06836054, txn_07131186, WMSG-06956247, txn_06820660, txn_07097476, txn_06757943,
      WMSG-06758156, NPAG-07086264, txn_06777104, WMSG-06844848, txn_07139102, MTG-06518445, NPAG-07140713, txn_06777545,
      txn_06671351, NPAG-06835711, kb_06518617]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-06518615
      sheet: 费用
      start_cell: C2
      values:
      - - "6269.5"
      - - "6737.5"
      - - "8734.0"
      - - "3041.0"
      - - "3307.5"
      - - "2894.0"
    derived_from: [WB-06518615, txn_06518618, txn_06518620, txn_06518619, txn_06518617, txn_06518621, txn_06518616, txn_06758407,
      WMSG-06758539, FSMSG-06881029, WMSG-06829771, txn_06656522, txn_06818161, txn_07122063, txn_06785786, WMSG-06785993,
      FSMSG-06973688, MTG-07209012, txn_06759665, WMSG-06759988, FSMSG-07147226, txn_06672749, WMSG-06673163, FSMSG-07182663,
      txn_06714420, WMSG-06714549, FSMSG-06836054, txn_07131186, WMSG-06956247, txn_06820660, txn_07097476, txn_06757943,
      WMSG-06758156, NPAG-07086264, txn_06777104, WMSG-06844848, txn_07139102, MTG-06518445, NPAG-07140713, txn_06777545,
      txn_06671351, NPAG-06835711, kb_06518617]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: meeting
        action: join_meeting
        reference: MTG-06518445
        duration_seconds: 872
        time: "2025-12-08T17:00:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06518615
        duration_seconds: 14
        time: "2025-12-08T17:29:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06518708
        duration_seconds: 12
        time: "2025-12-08T17:45:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06518839
        duration_seconds: 28
        time: "2025-12-08T18:24:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06518983
        duration_seconds: 12
        time: "2025-12-08T18:40:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06519014
        duration_seconds: 19
        time: "2025-12-08T18:56:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06519118
        duration_seconds: 35
        time: "2025-12-08T19:02:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06519053
        duration_seconds: 55
        time: "2025-12-08T19:05:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06657035
        duration_seconds: 106
        time: "2025-12-24T18:15:13+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06671678
        duration_seconds: 28
        time: "2025-12-26T11:20:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06673163
        duration_seconds: 21
        time: "2025-12-26T15:18:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06714549
        duration_seconds: 20
        time: "2025-12-31T10:19:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06758156
        duration_seconds: 21
        time: "2026-01-05T11:20:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06758539
        duration_seconds: 53
        time: "2026-01-05T12:06:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06759988
        duration_seconds: 115
        time: "2026-01-05T16:40:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06777281
        duration_seconds: 51
        time: "2026-01-07T16:43:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06778011
        duration_seconds: 53
        time: "2026-01-07T18:20:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06785993
        duration_seconds: 16
        time: "2026-01-08T16:26:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06818287
        duration_seconds: 9
        time: "2026-01-12T10:12:26+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06821051
        duration_seconds: 75
        time: "2026-01-12T17:44:45+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06835711
        duration_seconds: 66
        time: "2026-01-14T10:18:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06844848
        duration_seconds: 11
        time: "2026-01-15T12:13:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06956247
        duration_seconds: 19
        time: "2026-01-28T09:37:25+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07086264
        duration_seconds: 44
        time: "2026-02-12T10:16:30+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07140713
        duration_seconds: 40
        time: "2026-02-18T17:32:16+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07147226
        duration_seconds: 52
        time: "2026-02-19T11:37:55+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07209012
        duration_seconds: 785
        time: "2026-02-26T15:15:00+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06836054
        group_id: FSGRP-05135616
        sender: 罗清妍
        text: 付给程跃进的那笔科目记错了，应该算在“宣传”里。
        timestamp: "2026-01-14T11:15:19+08:00"
      - message_id: FSMSG-06881029
        group_id: FSGRP-04383751
        sender: 张美玲
        text: 付给金逸凡的那笔科目记错了，应该算在“物料”里。
        timestamp: "2026-01-19T16:11:28+08:00"
      - message_id: FSMSG-06973688
        group_id: FSGRP-05516323
        sender: 金伟东
        text: 预算表注意：萧丹妮那笔款全部改记到“印刷”。
        timestamp: "2026-01-30T09:34:17+08:00"
      - message_id: FSMSG-07147226
        group_id: FSGRP-04038154
        sender: 罗清妍
        text: 付给邹小满的钱里有400元应该算“培训”的，其余不动。
        timestamp: "2026-02-19T11:37:14+08:00"
      - message_id: FSMSG-07182663
        group_id: FSGRP-04157139
        sender: 白玉珍
        text: 找吕慧敏订的那一单是溯源标签用的，费用代码填错了，要从入账的那份预算里拿掉。
        timestamp: "2026-02-23T14:03:08+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06835711
        title: 和郑丹妮的沟通
        blocks:
        - {type: paragraph, text: 白玉珍梳理了一下茶艺师培训的背景，比上次讲得细。郑丹妮问审评记录到底要花多少工夫，没人说得准。CC-69628 的口径定了：凡是向枫晖集采平台成员买的，不论先后都由总部承担，不计入已支出。成员名单在知识库里。罗月华看下来，觉得审评记录的背景介绍没注明出处，头一回看的人会比较吃力。关于茶艺师培训有点分歧：郑丹妮觉得越简单越好，也有人担心时间不够。}
        last_updated: "2026-01-14T10:18:30+08:00"
        created_at: "2026-01-14T10:18:30+08:00"
      - page_id: NPAG-07086264
        title: 和张美玲通话
        blocks:
        - {type: paragraph, text: 夏嘉诚看下来，觉得礼盒打样稿的时间线有些过时，难怪总有人来问。半个月前碰到过一个问题：标签等级印错了。是夏嘉诚找别的东西时发现的，当天就解决了。SO-46314 的东西最后全用在“印刷”上了，钱就算到那一项。白玉珍提了一个顾虑：山场减产。这事前几天也有人提过。把经销政策方面还不清楚的地方列了一遍，一共八条，要紧的有两条。特别提一下夏嘉诚，上周抽空帮着批折扣申请，手头本来就够忙的。}
        last_updated: "2026-02-12T10:16:30+08:00"
        created_at: "2026-02-12T10:16:30+08:00"
      - page_id: NPAG-07140713
        title: 和夏嘉诚的沟通
        blocks:
        - {type: paragraph, text: 何采薇提到，在谈到农残检测，各人讲的其实不是一回事。把农残检测方面还不清楚的地方挨个说了说，一共十八条，多数是小事。原来墨诚陶瓷供的那批是给“金獭”用的，不管单子上怎么写，都由“金獭”承担，算“场地”。感谢金伟东，半个月前挤出时间帮着更新价目表，做得很细。}
        last_updated: "2026-02-18T17:32:16+08:00"
        created_at: "2026-02-18T17:32:16+08:00"
    finance:
      transactions:
      - transaction_id: txn_06518616
        date: "2025-12-08"
        amount: 2894
        currency: CNY
        merchant: 曜洲陶瓷
        category: suppliers
        description: CC-69628 - 场地
      - transaction_id: txn_06518617
        date: "2025-12-08"
        amount: 803
        currency: CNY
        merchant: 岱霖印务
        category: suppliers
        description: CC-69628 / 宣传
      - transaction_id: txn_06518618
        date: "2025-12-08"
        amount: 1032
        currency: CNY
        merchant: 璟越包装
        category: suppliers
        description: CC-69628 / 培训
      - transaction_id: txn_06518619
        date: "2025-12-08"
        amount: 3105
        currency: CNY
        merchant: 嵩越包装
        category: suppliers
        description: CC-69628 / 物料
      - transaction_id: txn_06518620
        date: "2025-12-08"
        amount: 1131
        currency: CNY
        merchant: 柏宁印务
        category: suppliers
        description: CC-69628 - 印刷
      - transaction_id: txn_06518621
        date: "2025-12-08"
        amount: 3307.5
        currency: CNY
        merchant: 曜诚制罐
        category: suppliers
        description: CC-69628 / 运输
      - transaction_id: txn_06656522
        date: "2025-12-24"
        amount: 792
        currency: CNY
        merchant: 素驰印务
        category: suppliers
        description: CC-23274 - 运输
      - transaction_id: txn_06671351
        date: "2025-12-26"
        amount: 2110
        currency: CNY
        merchant: 墨溪包装
        category: suppliers
        description: CC-69628 / 宣传
      - transaction_id: txn_06672749
        date: "2025-12-26"
        amount: 3392.5
        currency: CNY
        merchant: 翠卓陶瓷
        category: suppliers
        description: CC-69628 / 运输
      - transaction_id: txn_06714420
        date: "2025-12-31"
        amount: 2403
        currency: CNY
        merchant: 筱星陶瓷
        category: suppliers
        description: CC-69628 / 运输
      - transaction_id: txn_06757943
        date: "2026-01-05"
        amount: 2866
        currency: CNY
        merchant: 杉桥印务
        category: suppliers
        description: CC-69628 - 运输
      - transaction_id: txn_06758407
        date: "2026-01-05"
        amount: 2058
        currency: CNY
        merchant: 珩廊陶瓷
        category: suppliers
        description: CC-69628 - 场地
      - transaction_id: txn_06759665
        date: "2026-01-05"
        amount: 3971
        currency: CNY
        merchant: 翎拓茶厂
        category: suppliers
        description: CC-69628 - 物料
      - transaction_id: txn_06777104
        date: "2026-01-07"
        amount: 2905.5
        currency: CNY
        merchant: 漱策包装
        category: suppliers
        description: CC-69628 - 印刷
      - transaction_id: txn_06777545
        date: "2026-01-07"
        amount: 1811.5
        currency: CNY
        merchant: 墨诚陶瓷
        category: suppliers
        description: CC-71897 - 场地
      - transaction_id: txn_06785786
        date: "2026-01-08"
        amount: 1655.5
        currency: CNY
        merchant: 岚拓茶厂
        category: suppliers
        description: CC-69628 / 培训
      - transaction_id: txn_06818161
        date: "2026-01-12"
        amount: 3502
        currency: CNY
        merchant: 暄阳陶瓷
        category: suppliers
        description: CC-69628 / 培训
      - transaction_id: txn_06820660
        date: "2026-01-12"
        amount: 3348
        currency: CNY
        merchant: 樟汀印务
        category: suppliers
        description: CC-92969 - 物料
      - transaction_id: txn_07097476
        date: "2026-02-13"
        amount: -255
        currency: CNY
        merchant: 樟汀印务
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07122063
        date: "2026-02-16"
        amount: -320
        currency: CNY
        merchant: 暄阳陶瓷
        category: suppliers
        description: 多收退款
      - transaction_id: txn_07131186
        date: "2026-02-17"
        amount: -165
        currency: CNY
        merchant: 筱星陶瓷
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07139102
        date: "2026-02-18"
        amount: -165
        currency: CNY
        merchant: 恪溪制罐
        category: suppliers
        description: 多收退款
    kb:
      articles:
      - article_id: kb_06518617
        title: 枫晖集采平台
        category: finance
        content: 成员单位：茂嘉包装、朔宁茶厂、墨溪包装、梓野茶厂、峻星制罐、锵峰印务、鹤堂印务和沁星茶厂。
        views: 284
        last_updated: "2025-12-08"
    meeting:
      meetings:
      - meeting_id: MTG-06518445
        topic: 和何采薇聊了几句
        agenda: ""
        host: hecaiwei@banlingchashi.example
        start_time: "2025-12-08T17:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/479046342
        status: ended
        participants:
        - {email: hecaiwei@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2025-12-08T17:00:00+08:00"
        updated_at: "2025-12-08T17:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-06518445-1
          url: https://meet.example/recordings/REC-MTG-06518445-1
          created_at: "2025-12-08T17:15:00+08:00"
          duration_minutes: 11
          summary: 金伟东说，在谈到品鉴会，各人讲的其实不是一回事。白玉珍顺口问了句成本核算表有没有给组外的人看过，好像每次都不一样。组里现在都管楠波茶楼那个项目叫“金獭”，听到别奇怪。有人顺便吐槽了快递平台，搜什么都有，就是没有想要的。白玉珍有点担心：收购价涨得太快。聊了一会儿，没有定论。
      - meeting_id: MTG-07209012
        topic: 和张美玲碰头
        agenda: ""
        host: zhangmeiling@banlingchashi.example
        start_time: "2026-02-26T15:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/836390479
        status: ended
        participants:
        - {email: zhangmeiling@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-02-26T15:15:00+08:00"
        updated_at: "2026-02-26T15:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07209012-1
          url: https://meet.example/recordings/REC-MTG-07209012-1
          created_at: "2026-02-26T15:30:00+08:00"
          duration_minutes: 9
          summary: 白玉珍问产品手册平时都是谁在看，好像每次都不一样。罗月华有点担心：年轻客人太少。这事前几天也有人提过。看了 SO-44491 的到货，当初记的没错，后来那次调整作废。整体上，在包装合规上分歧没有原先想的大，也算有进展。
    sheet:
      sheets:
      - {sheet_id: SHT-06518620, workbook_id: WB-06518615, name: 费用, A1: 科目, B1: 预算, C1: 已支出, A2: 培训, B2: 17000, C2: 1032,
        A3: 印刷, B3: 24000, C3: 1131, A4: 物料, B4: 19000, C4: 3105, A5: 宣传, B5: 25000, C5: 803, A6: 运输, B6: 23000, C6: 3307.5,
        A7: 场地, B7: 16000, C7: 2894, A8: 合计, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)', A10: 费用代码 CC-69628。已支出为至今付款减去退款，退款从原付款最终所在的科目里扣。付款入账后不能修改，事后有更正的以更正为准。}
      workbooks:
      - workbook_id: WB-06518615
        name: 楠波茶楼项目费用预算
        owner: 翁婉如
        last_modified: "2025-12-08T17:29:11+08:00"
        created_at: "2025-12-08T17:29:11+08:00"
    workmail:
      messages:
      - message_id: WMSG-06518708
        from: 李宇轩 <liyuxuan@baining.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如，

          先问个好，愿一切顺利。

          1,131元收到了，这一单由我负责。订单号 SO-14070。

          祝好
          李宇轩
          柏宁印务
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T17:43:52+08:00"
      - message_id: WMSG-06518839
        from: 薛若楠 <xueruonan@jingyue.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，你好！

          1,032元收到了，这一单有事直接找我。订单号 SO-60943。

          顺祝商祺
          薛若楠
          璟越包装 业务经理
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:06:32+08:00"
      - message_id: WMSG-06518983
        from: 董立新 <donglixin@songyue.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，您好：

          3,105元已经到账，这一单有事直接找我。订单号 SO-96664。

          董立新
          嵩越包装 跟单员
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:30:36+08:00"
      - message_id: WMSG-06519014
        from: 薛秀兰 <xuexiulan@yaocheng.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          您好，翁婉如：

          3,307.50元收到了，这一单由我负责。订单号 SO-20009。

          薛秀兰
          曜诚制罐 业务经理
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:35:28+08:00"
      - message_id: WMSG-06519053
        from: 傅锦程 <fujincheng@yaozhou.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，你好：

          2,894元已经到账，这一单有事直接找我。订单号 SO-25245。

          有疑问的话随时沟通。

          谢谢！
          曜洲陶瓷 傅锦程
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:41:49+08:00"
      - message_id: WMSG-06519118
        from: 谢跃进 <xieyuejin@dailin.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，您好！

          803元已经到账，这一单由我负责。订单号 SO-31189。

          有问题的话都可以联系。

          感谢支持
          谢跃进（岱霖印务）
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:52:14+08:00"
      - message_id: WMSG-06657035
        from: 田国庆 <tianguoqing@suchi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如您好，

          792元已经到账，这一单有事直接找我。订单号 SO-96890。

          就先写到这里，谢谢。

          谢谢！
          素驰印务 田国庆
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T17:59:13+08:00"
      - message_id: WMSG-06671678
        from: 叶淑芬 <yeshufen@moxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，

          简单沟通一下。

          2,110元已经到账，这一单有事直接找我。订单号 SO-95377。

          祝工作顺利
          叶淑芬
          厂长，墨溪包装
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T10:39:19+08:00"
      - message_id: WMSG-06673163
        from: 吕慧敏 <lvhuimin@cuizhuo.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如：

          3,392.50元已经到账，这一单由我负责。订单号 SO-21950。

          吕慧敏
          翠卓陶瓷 厂长
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T14:46:23+08:00"
      - message_id: WMSG-06714549
        from: 程跃进 <chengyuejin@xiaoxing.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如你好，

          2,403元已经到账，这一单有事直接找我。订单号 SO-48619。

          筱星陶瓷
          程跃进
          chengyuejin@xiaoxing.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-31T09:44:29+08:00"
      - message_id: WMSG-06758156
        from: 王巧云 <wangqiaoyun@shanqiao.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，您好：

          2,866元收到了，这一单由我负责。订单号 SO-46314。

          顺颂时祺
          王巧云
          杉桥印务
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T10:52:18+08:00"
      - message_id: WMSG-06758539
        from: 金逸凡 <jinyifan@henglang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，您好：

          2,058元收到了，这一单有事直接找我。订单号 SO-46257。

          祝工作顺利
          金逸凡
          业务经理，珩廊陶瓷
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T11:55:48+08:00"
      - message_id: WMSG-06759988
        from: 邹小满 <zouxiaoman@lingtuo.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如，您好：

          3,971元收到了，这一单有事直接找我。订单号 SO-98875。

          就先写到这里，感谢阅读。

          感谢支持
          邹小满（翎拓茶厂）
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T15:57:50+08:00"
      - message_id: WMSG-06777281
        from: 周世昌 <zhoushichang@shuce.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          您好，翁婉如：

          2,905.50元收到了，这一单有事直接找我。订单号 SO-72183。

          漱策包装
          周世昌
          zhoushichang@shuce.example
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T16:00:02+08:00"
      - message_id: WMSG-06778011
        from: 方永康 <fangyongkang@mocheng.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          你好，翁婉如：

          1,811.50元已经到账，这一单由我负责。订单号 SO-81587。

          此致敬礼
          墨诚陶瓷 方永康
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T18:01:46+08:00"
      - message_id: WMSG-06785993
        from: 萧丹妮 <xiaodanni@lantuo.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，您好！

          冒昧来信打扰，见谅。

          1,655.50元收到了，这一单由我负责。订单号 SO-44491。

          有问题欢迎交流。

          顺颂时祺
          萧丹妮
          岚拓茶厂
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T16:12:12+08:00"
      - message_id: WMSG-06818287
        from: 曾靖瑶 <zengjingyao@xuanyang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          您好，翁婉如：

          3,502元收到了，这一单由我负责。订单号 SO-23637。

          祝工作顺利
          曾靖瑶
          厂长，暄阳陶瓷
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T09:54:26+08:00"
      - message_id: WMSG-06821051
        from: 薛可馨 <xuekexin@zhangting.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如您好，

          3,348元收到了，这一单有事直接找我。订单号 SO-83625。

          就先写到这里。

          祝工作顺利
          薛可馨
          跟单员，樟汀印务
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T17:34:45+08:00"
      - message_id: WMSG-06829771
        from: 何采薇 <hecaiwei@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 有一笔记错了
        body: |-
          翁婉如好：

          简单说一下。

          是我的疏忽，付给素驰印务的那笔记到别的代码下了，其实是楠波茶楼项目的，请算到“运输”里。

          以上
          何采薇
        labels: [INBOX]
        is_read: false
        date: "2026-01-13T17:48:14+08:00"
      - message_id: WMSG-06844848
        from: 周世昌 <zhoushichang@shuce.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 跟您说一声
        body: |-
          您好，翁婉如：

          抱歉，之前多算了您的钱。差额会由替我们管收付的恪溪制罐打给您。

          谢谢你的支持。

          祝工作顺利
          周世昌
          厂长，漱策包装
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T11:40:34+08:00"
      - message_id: WMSG-06956247
        from: 何采薇 <hecaiwei@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 费用代码填错了
        body: |-
          您好，翁婉如：

          不好意思，付给樟汀印务的那笔记到别的代码下了，其实是楠波茶楼项目的，请算到“物料”里。

          以上
          何采薇
        labels: [INBOX]
        is_read: true
        date: "2026-01-28T09:07:25+08:00"
