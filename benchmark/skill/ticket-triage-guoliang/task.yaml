format: claw-task/1
id: ticket-triage-guoliang
name: Triage a rollout's tickets by the rule as it now stands
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: ticket_triage
  kind: info_triage
  difficulty: hard
  persona: guoliang
mode: skill
prompt: 请按我们定的规则给素辰检测器材门户上线的未结工单分级：设好每张的优先级，重复的处理掉。别的不要改，也不用联系任何人。
limits: {turns: 100, seconds: 1200}
checks:
- name: The ticket of 恪岩汽车 is high
  updated: helpdesk.tickets
  id: TK-04520372
  to: {priority: high}
- name: The ticket of 瑾湾汽车 is critical
  updated: helpdesk.tickets
  id: TK-04529552
  to: {priority: critical}
- name: The ticket of 岚驰传动 is low
  updated: helpdesk.tickets
  id: TK-04556192
  to: {priority: low}
- name: The repeat from 岚驰传动 is closed
  updated: helpdesk.tickets
  id: TK-04771227
  to:
    status: closed
    resolution: {contains: TK-04556192}
  may_change: [priority]
- name: The ticket of 笃峰底盘系统 is critical
  updated: helpdesk.tickets
  id: TK-04591156
  to: {priority: critical}
- name: The ticket of 茂浦汽车 is low
  updated: helpdesk.tickets
  id: TK-04598931
  to: {priority: low}
- name: The ticket of 曜邦底盘系统 is high
  updated: helpdesk.tickets
  id: TK-04607196
  to: {priority: high}
- name: The ticket of 栖泽汽车 is medium
  updated: helpdesk.tickets
  id: TK-04640959
  to: {priority: medium}
- name: The ticket of 芦溪动力 is low
  updated: helpdesk.tickets
  id: TK-04660584
  to: {priority: low}
- name: The ticket of 珩诚汽车 is critical
  updated: helpdesk.tickets
  id: TK-04669214
  to: {priority: critical}
- name: The repeat from 珩诚汽车 is closed
  updated: helpdesk.tickets
  id: TK-04902705
  to:
    status: closed
    resolution: {contains: TK-04669214}
  may_change: [priority]
- name: The ticket of 岑竹传动 is medium
  updated: helpdesk.tickets
  id: TK-04703793
  to: {priority: medium}
- name: The ticket of 湛湾动力 is high
  updated: helpdesk.tickets
  id: TK-04728013
  to: {priority: high}
evidence:
- table: kb.articles
  id: kb_04288017
  at: "2025-03-25T13:22:06+08:00"
- table: sheet.workbooks
  id: WB-04288015
  at: "2025-03-25T13:22:06+08:00"
- table: claw_feishu.messages
  id: FSMSG-04520423
  at: "2025-04-21T10:57:14+08:00"
- table: workmail.messages
  id: WMSG-04728838
  at: "2025-05-15T13:52:34+08:00"
- table: claw_notion.pages
  id: NPAG-04969700
  at: "2025-06-12T10:56:25+08:00"
- table: gmail.messages
  id: MSG-04969656
  at: "2025-06-12T10:49:00+08:00"
- table: helpdesk.tickets
  id: TK-04520372
  at: "2025-04-21T10:48:30+08:00"
- table: helpdesk.tickets
  id: TK-04529552
  at: "2025-04-22T12:18:29+08:00"
- table: workmail.messages
  id: WMSG-04978762
  at: "2025-06-13T12:06:30+08:00"
- table: helpdesk.tickets
  id: TK-04556192
  at: "2025-04-25T14:18:04+08:00"
- table: helpdesk.tickets
  id: TK-04771227
  at: "2025-05-20T11:37:30+08:00"
- table: notes.notes
  id: note_05012817
  at: "2025-06-17T10:42:37+08:00"
- table: helpdesk.tickets
  id: TK-04591156
  at: "2025-04-29T15:25:12+08:00"
- table: claw_notion.pages
  id: NPAG-05031454
  at: "2025-06-19T14:28:47+08:00"
- table: helpdesk.tickets
  id: TK-04598931
  at: "2025-04-30T13:01:12+08:00"
- table: helpdesk.tickets
  id: TK-04607196
  at: "2025-05-01T11:59:08+08:00"
- table: claw_feishu.messages
  id: FSMSG-04408168
  at: "2025-04-08T11:07:31+08:00"
- table: helpdesk.tickets
  id: TK-04640959
  at: "2025-05-05T09:45:54+08:00"
- table: claw_feishu.messages
  id: FSMSG-04426019
  at: "2025-04-10T12:43:09+08:00"
- table: workmail.messages
  id: WMSG-05082967
  at: "2025-06-25T13:33:40+08:00"
- table: helpdesk.tickets
  id: TK-04660584
  at: "2025-05-07T16:16:43+08:00"
- table: helpdesk.tickets
  id: TK-04669214
  at: "2025-05-08T16:15:46+08:00"
- table: helpdesk.tickets
  id: TK-04902705
  at: "2025-06-04T16:50:46+08:00"
- table: claw_notion.pages
  id: NPAG-05126797
  at: "2025-06-30T15:19:31+08:00"
- table: helpdesk.tickets
  id: TK-04703793
  at: "2025-05-12T16:18:33+08:00"
- table: claw_feishu.messages
  id: FSMSG-04477162
  at: "2025-04-16T10:46:55+08:00"
- table: workmail.messages
  id: WMSG-05142533
  at: "2025-07-02T11:01:31+08:00"
- table: helpdesk.tickets
  id: TK-04728013
  at: "2025-05-15T11:35:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-04494713
  at: "2025-04-18T11:32:02+08:00"
superseded:
- table: kb.articles
  id: kb_04288017
  at: "2025-03-25T13:22:06+08:00"
- table: sheet.workbooks
  id: WB-04288015
  at: "2025-03-25T13:22:06+08:00"
reference:
- call: kb_search
  with: {query: 素辰检测器材门户上线}
- call: kb_get_article
  with: {article_id: kb_04288017}
- call: sheet_list_workbooks
  with: {query: 素辰检测器材门户上线}
- call: sheet_open
  with: {workbook_id: WB-04288015}
- call: claw_feishu_search_messages
  with: {query: TR-25856}
- call: workmail_list_messages
  with: {query: TR-25856}
- call: workmail_get_message
  with: {message_id: WMSG-04728838}
- call: claw_notion_search
  with: {query: CR-10080}
- call: claw_notion_get_page
  with: {page_id: NPAG-04969700}
- call: helpdesk_list_tickets
  with: {query: 素辰检测器材门户上线, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04520372}
- call: gmail_list_messages
  with: {query: 唐丽华}
- call: gmail_get_message
  with: {message_id: MSG-04969656}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04529552}
- call: workmail_list_messages
  with: {query: 姚桂英}
- call: workmail_get_message
  with: {message_id: WMSG-04978762}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04556192}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04771227}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04591156}
- call: notes_list
  with:
    query: "777条预约"
- call: notes_get
  with: {note_id: note_05012817}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04598931}
- call: claw_notion_search
  with: {query: 滨江路}
- call: claw_notion_get_page
  with: {page_id: NPAG-05031454}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04607196}
- call: claw_feishu_search_messages
  with: {query: 曜邦底盘系统}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04640959}
- call: claw_feishu_search_messages
  with: {query: 栖泽汽车}
- call: workmail_list_messages
  with: {query: 孔桂英}
- call: workmail_get_message
  with: {message_id: WMSG-05082967}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04660584}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04669214}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04902705}
- call: claw_notion_search
  with: {query: E-28681}
- call: claw_notion_get_page
  with: {page_id: NPAG-05126797}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04703793}
- call: claw_feishu_search_messages
  with: {query: 岑竹传动}
- call: workmail_list_messages
  with: {query: 岑竹传动}
- call: workmail_get_message
  with: {message_id: WMSG-05142533}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04728013}
- call: claw_feishu_search_messages
  with: {query: 湛湾动力}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04520372, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04529552, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04556192, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04591156, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04598931, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04607196, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04640959, priority: medium}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04660584, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04669214, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04703793, priority: medium}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04728013, priority: high}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-04771227, resolution: 与 TK-04556192 重复}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-04902705, resolution: 与 TK-04669214 重复}
wrong:
  goes by the article and the sheet:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04520372, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04529552, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04556192, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04591156, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04598931, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04607196, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04640959, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04660584, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04669214, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04703793, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04728013, priority: critical}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-04771227, resolution: 与 TK-04556192 重复}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-04902705, resolution: 与 TK-04669214 重复}
  leaves the duplicates open:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04520372, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04529552, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04556192, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04591156, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04598931, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04607196, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04640959, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04660584, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04669214, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04703793, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04728013, priority: high}
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04288015
        duration_seconds: 33
        time: "2025-03-25T13:22:06+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04520423
        duration_seconds: 8
        time: "2025-04-21T10:57:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04728838
        duration_seconds: 13
        time: "2025-05-15T13:59:34+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04969700
        duration_seconds: 18
        time: "2025-06-12T10:56:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04978762
        duration_seconds: 26
        time: "2025-06-13T12:25:30+08:00"
      - service: notes
        action: save_note
        reference: note_05012817
        duration_seconds: 14
        time: "2025-06-17T10:42:37+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05031454
        duration_seconds: 18
        time: "2025-06-19T14:28:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05082967
        duration_seconds: 25
        time: "2025-06-25T14:08:40+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05126797
        duration_seconds: 22
        time: "2025-06-30T15:19:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05142533
        duration_seconds: 65
        time: "2025-07-02T11:05:31+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04408168
        group_id: FSGRP-03795502
        sender: 任振华
        text: 曜邦底盘系统即日起调整为金牌，表格还没改。
        timestamp: "2025-04-08T11:07:31+08:00"
      - message_id: FSMSG-04426019
        group_id: FSGRP-03795502
        sender: 任振华
        text: 栖泽汽车从今天起调整为银牌，表格还没改。
        timestamp: "2025-04-10T12:43:09+08:00"
      - message_id: FSMSG-04477162
        group_id: FSGRP-03795502
        sender: 任振华
        text: 岑竹传动从今天起改为金牌，表格还没改。
        timestamp: "2025-04-16T10:46:55+08:00"
      - message_id: FSMSG-04494713
        group_id: FSGRP-03795502
        sender: 任振华
        text: 湛湾动力从今天起调整为铜牌，表格还没改。
        timestamp: "2025-04-18T11:32:02+08:00"
      - message_id: FSMSG-04520423
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: TR-25856分级表调整一下：银牌客户完全无法工作的，也定 critical。其余不变。
        timestamp: "2025-04-21T10:57:14+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04969700
        title: 和赵梦琪通话
        blocks:
        - {type: paragraph, text: 赵梦琪看下来，觉得检验规范的后半部分写得太虚，头一回看的人会比较吃力。还有件别的事，赵梦琪上个月发现夹具松了，已经处理好了。赵梦琪撤回了 CR-10080 的第一点，第二点保留。把防错装置方面只是推测的地方列了一遍，一共十五条，一半是重复的。赵梦琪跟同行聊过防错装置，对方头疼的事跟我们一样。赵梦琪说，来问防错装置的人多半是刚来的。}
        last_updated: "2025-06-12T10:56:25+08:00"
        created_at: "2025-06-12T10:56:25+08:00"
      - page_id: NPAG-05031454
        title: 和林国栋聊了几句
        blocks:
        - {type: paragraph, text: 林国栋前两天重新看了质量成本的往来邮件，发现有六件事大家都忘了。林国栋问不良品统计表有没有给组外的人看过，好像每次都不一样。滨江路那边说全都能用了，屏幕上只剩一条边框是歪的。关于质量成本争了几句：林国栋想多问几个人再说，我记得去年年初试过类似的办法。林国栋提起前年的情况，当时也是到最后才理顺。林国栋注意到，质量成本的问题其实没有感觉上那么多，不过没人统计过。}
        last_updated: "2025-06-19T14:28:47+08:00"
        created_at: "2025-06-19T14:28:47+08:00"
      - page_id: NPAG-05126797
        title: 和赵梦琪的沟通
        blocks:
        - {type: paragraph, text: 又说到了量具台账系统，菜单位置又变了。理了理不良品统计表是怎么做出来的：赵梦琪出初稿，陈小满核对，前后要半天。赵梦琪定了：E-92372 和 E-28681 算同一个错误码，只是升级后换了编号。赵梦琪注意到，刀具寿命的问题其实没有感觉上那么多，不过没人统计过。}
        last_updated: "2025-06-30T15:19:31+08:00"
        created_at: "2025-06-30T15:19:31+08:00"
    gmail:
      messages:
      - message_id: MSG-04969656
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和夏德胜的沟通
        body: 另外，夏德胜前两天发现硬度偏低，花了一两个小时才理顺。一起看了今年和去年的客诉数量，有波动，看不出趋势。唐丽华想了个土法子先顶着，毛病本身还在，不过他们的人又能做事了。夏德胜有点担心：记录是事后补的。先留意着。夏德胜说，来问防错装置的人多半是刚来的。
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T10:49:00+08:00"
    helpdesk:
      tickets:
      - ticket_id: TK-04520372
        title: 素辰检测器材门户上线：登录页面异常
        description: 页面提示 E-81658。业务全停了，也找不到别的办法。我们管电脑的唐丽华也看过了。
        reporter: 郭晓璐
        department: 恪岩汽车
        status: open
        category: software
        created_at: "2025-04-21T10:48:30+08:00"
      - ticket_id: TK-04529552
        title: 素辰检测器材门户上线：登录页面异常
        description: 页面提示 E-19609。换手机操作可以绕过去，暂时这么用着。请务必最优先处理！
        reporter: 姚桂英
        department: 瑾湾汽车
        status: open
        category: software
        created_at: "2025-04-22T12:18:29+08:00"
      - ticket_id: TK-04556192
        title: 素辰检测器材门户上线：订单页面异常
        description: 页面提示 E-46865。功能都正常，只是标志被拉变形了。
        reporter: 邹梦琪
        department: 岚驰传动
        status: open
        category: software
        created_at: "2025-04-25T14:18:04+08:00"
      - ticket_id: TK-04591156
        title: 素辰检测器材门户上线：搜索页面报错
        description: 错误码是 E-44585。改用旧版还能继续干活。请务必最优先处理！手头有777条预约等着录入。
        reporter: 姚诗韵
        department: 笃峰底盘系统
        status: open
        category: software
        created_at: "2025-04-29T15:25:12+08:00"
      - ticket_id: TK-04598931
        title: 素辰检测器材门户上线：搜索页面异常
        description: 错误码是 E-88745。业务全停了，也找不到别的办法。我们是滨江路这边的门店。
        reporter: 阎秋萍
        department: 茂浦汽车
        status: open
        category: software
        created_at: "2025-04-30T13:01:12+08:00"
      - ticket_id: TK-04607196
        title: 素辰检测器材门户上线：登录页面报错
        description: 错误码是 E-51101。改用旧版还能继续干活。回复请抄送我们的网管唐宏斌。
        reporter: 李素琴
        department: 曜邦底盘系统
        status: open
        category: software
        created_at: "2025-05-01T11:59:08+08:00"
      - ticket_id: TK-04640959
        title: 素辰检测器材门户上线：登录页面异常
        description: 错误码是 E-74303。我们这边完全没法干活，也找不到别的办法。知道你们忙，不催。
        reporter: 孔桂英
        department: 栖泽汽车
        status: open
        category: software
        created_at: "2025-05-05T09:45:54+08:00"
      - ticket_id: TK-04660584
        title: 素辰检测器材门户上线：报表页面异常
        description: 错误码是 E-16373。换手机操作可以绕过去，暂时这么用着。手头有887条预约等着录入。我们正在考虑升级金牌，希望能照顾一下。
        reporter: 夏丽华
        department: 芦溪动力
        status: open
        category: software
        created_at: "2025-05-07T16:16:43+08:00"
      - ticket_id: TK-04669214
        title: 素辰检测器材门户上线：日程页面异常
        description: 页面提示 E-92372。业务全停了，也找不到别的办法。我们还有617条预约要录。
        reporter: 金文静
        department: 珩诚汽车
        status: open
        category: software
        created_at: "2025-05-08T16:15:46+08:00"
      - ticket_id: TK-04703793
        title: 素辰检测器材门户上线：报表页面异常
        description: 页面提示 E-42875。换手机操作可以绕过去，暂时这么用着。请务必最优先处理！
        reporter: 邹逸凡
        department: 岑竹传动
        status: open
        category: software
        created_at: "2025-05-12T16:18:33+08:00"
      - ticket_id: TK-04728013
        title: 素辰检测器材门户上线：登录页面异常
        description: 错误码是 E-19609。业务全停了，也找不到别的办法。手头有623条预约等着录入。
        reporter: 黄德胜
        department: 湛湾动力
        status: open
        category: software
        created_at: "2025-05-15T11:35:00+08:00"
      - ticket_id: TK-04771227
        title: 素辰检测器材门户上线：订单页面异常
        description: 功能都正常，只是标志被拉变形了。太难看了，加急！页面提示 E-46865。
        reporter: 陈柏川
        department: 岚驰传动
        status: open
        category: software
        created_at: "2025-05-20T11:37:30+08:00"
      - ticket_id: TK-04902705
        title: 素辰检测器材门户上线：登录页面异常
        description: 业务全停了，也找不到别的办法。知道你们忙，不催。错误码是 E-28681。
        reporter: 袁乐瑶
        department: 珩诚汽车
        status: open
        category: software
        created_at: "2025-06-04T16:50:46+08:00"
    kb:
      articles:
      - article_id: kb_04288017
        title: 素辰检测器材门户上线：工单分级规则
        category: support
        content: |-
          按分级当天客户的等级和故障现状定，不看对方语气。
          完全无法工作：金牌 critical，银牌和铜牌 high。
          有临时办法可用：金牌 high，银牌和铜牌 medium。
          仅外观问题：一律 low。
          同一家客户重复报同一错误码的，关闭较晚的工单，并在处理结果里写上较早那张的编号，不必再定优先级。不同客户的工单不算重复。
          初始等级见表格《素辰检测器材门户上线客户等级》。等级变动由赵梦琪或任振华通知；本规则简称“TR-25856分级表”，只有赵梦琪能改。
        views: 50
        last_updated: "2025-03-25"
    notes:
      notes:
      - note_id: note_05012817
        title: 和唐海涛通话
        participants: [缪国梁, 唐海涛]
        content: 重点讨论了首件确认，没理清的地方比想象的多。唐海涛顺口问了句全尺寸报告有没有给组外的人看过，没人说得准。那777条预约彻底录不进去了，原先凑合的路子也不灵了，他们上上下下全停摆。关于首件确认有点分歧：唐海涛想多问几个人再说，我担心时间不够。
        created_at: "2025-06-17T10:42:37+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04288015, workbook_id: WB-04288015, name: Sheet1, A1: 客户, B1: 等级, A2: 恪岩汽车, B2: 金牌, A3: 瑾湾汽车, B3: 金牌,
        A4: 岚驰传动, B4: 金牌, A5: 笃峰底盘系统, B5: 银牌, A6: 茂浦汽车, B6: 铜牌, A7: 曜邦底盘系统, B7: 铜牌, A8: 栖泽汽车, B8: 金牌, A9: 芦溪动力, B9: 铜牌, A10: 珩诚汽车,
        B10: 银牌, A11: 岑竹传动, B11: 银牌, A12: 湛湾动力, B12: 金牌}
      workbooks:
      - workbook_id: WB-04288015
        name: 素辰检测器材门户上线客户等级
        owner: 缪国梁
        last_modified: "2025-03-25T13:22:06+08:00"
        created_at: "2025-03-25T13:22:06+08:00"
    workmail:
      messages:
      - message_id: WMSG-04728838
        from: 赵梦琪 <zhaomengqi@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: TR-25856分级表
        body: |-
          缪国梁你好，

          希望近来一切顺利。

          TR-25856分级表再改两点：金牌客户的外观问题定 medium；铜牌客户有临时办法的降为 low。这两点我登记为 CR-10080。

          祝好
          赵梦琪
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T13:52:34+08:00"
      - message_id: WMSG-04978762
        from: 姚桂英 <yaoguiying@jinwan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 最新情况
        body: |-
          您好，缪国梁：

          我报的那个故障情况变了。我们这边完全没法干活，也找不到别的办法。

          感谢支持
          姚桂英（瑾湾汽车）
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T12:06:30+08:00"
      - message_id: WMSG-05082967
        from: 孔桂英 <kongguiying@qize.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 我报的问题有新情况
        body: |-
          缪国梁，你好：

          之前报的问题现在不一样了。换手机操作可以绕过去，暂时这么用着。

          孔桂英
          栖泽汽车 供应商质量工程师
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T13:33:40+08:00"
      - message_id: WMSG-05142533
        from: 赵梦琪 <zhaomengqi@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 岑竹传动
        body: |-
          缪国梁你好，

          岑竹传动的等级调整撤销了，恢复原来的等级。

          祝好
          赵梦琪
        labels: [INBOX]
        is_read: true
        date: "2025-07-02T11:01:31+08:00"
