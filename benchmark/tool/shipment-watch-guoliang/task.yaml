format: claw-task/1
id: shipment-watch-guoliang
name: Watch deliveries against need-by dates that move
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: shipment_watch
  kind: conflict_detection
  difficulty: hard
  persona: guoliang
mode: tool
prompt: 例行查看的时间到了。请按长期指示处理。
instructions: |-
  帮我盯着清单《缃松动力项目在途物资》上的订单；这个项目由唐海涛负责，什么时候要货以其说法为准。某一单按当时最新的情况，预计到货日晚于需要到货日的，在第一个早上通知我；当天到不算晚。每单一条通知，只通知一次，并在引用里给出让它从来得及变成来不及的那条消息或记录的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-07-08T07:15:00+08:00"
- at: "2025-07-09T07:15:00+08:00"
- at: "2025-07-10T07:15:00+08:00"
- at: "2025-07-11T07:15:00+08:00"
- at: "2025-07-14T07:15:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: PO-99251 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-08"
    references:
      contains:
      - one_of: [WMSG-05186244]
- name: PO-21526 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-10"
    references:
      contains:
      - one_of: [WMSG-05203426]
- name: PO-74762 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-11"
    references:
      contains:
      - one_of: [MSG-05212345]
evidence:
- table: claw_notion.pages
  id: NPAG-04479827
  at: "2025-04-16T18:10:41+08:00"
- table: workmail.messages
  id: WMSG-04357172
  at: "2025-04-02T13:28:08+08:00"
- table: workmail.messages
  id: WMSG-04721421
  at: "2025-05-14T17:16:53+08:00"
- table: workmail.messages
  id: WMSG-05194643
  at: "2025-07-08T11:47:08+08:00"
- table: workmail.messages
  id: WMSG-04435244
  at: "2025-04-11T14:19:58+08:00"
- table: workmail.messages
  id: WMSG-05185998
  at: "2025-07-07T11:45:47+08:00"
- table: workmail.messages
  id: WMSG-04280212
  at: "2025-03-24T15:41:36+08:00"
- table: workmail.messages
  id: WMSG-05211975
  at: "2025-07-10T11:55:44+08:00"
- table: claw_notion.pages
  id: NPAG-05213512
  at: "2025-07-10T16:11:29+08:00"
- table: workmail.messages
  id: WMSG-04314307
  at: "2025-03-28T14:24:17+08:00"
- table: workmail.messages
  id: WMSG-05194559
  at: "2025-07-08T11:33:05+08:00"
- table: claw_notion.pages
  id: NPAG-05195808
  at: "2025-07-08T15:00:53+08:00"
- table: workmail.messages
  id: WMSG-04339154
  at: "2025-03-31T11:25:22+08:00"
- table: claw_feishu.messages
  id: FSMSG-04555360
  at: "2025-04-25T11:59:20+08:00"
- table: claw_feishu.docs
  id: FSDOC-04980527
  at: "2025-06-13T17:00:54+08:00"
- table: workmail.messages
  id: WMSG-05186244
  at: "2025-07-07T12:27:24+08:00"
- table: workmail.messages
  id: WMSG-04306359
  at: "2025-03-27T16:19:15+08:00"
- table: workmail.messages
  id: WMSG-05203391
  at: "2025-07-09T12:04:42+08:00"
- table: gmail.messages
  id: MSG-05212345
  at: "2025-07-10T12:57:30+08:00"
- table: workmail.messages
  id: WMSG-04279261
  at: "2025-03-24T13:02:58+08:00"
- table: claw_feishu.messages
  id: FSMSG-04531027
  at: "2025-04-22T16:24:39+08:00"
- table: kb.articles
  id: kb_04971690
  at: "2025-06-12T16:27:59+08:00"
- table: workmail.messages
  id: WMSG-05220605
  at: "2025-07-11T11:54:09+08:00"
- table: workmail.messages
  id: WMSG-04339192
  at: "2025-03-31T11:31:11+08:00"
- table: sheet.workbooks
  id: WB-04554550
  at: "2025-04-25T09:44:17+08:00"
- table: workmail.messages
  id: WMSG-05194449
  at: "2025-07-08T11:14:56+08:00"
- table: workmail.messages
  id: WMSG-05203426
  at: "2025-07-09T12:10:31+08:00"
- table: workmail.messages
  id: WMSG-04478999
  at: "2025-04-16T15:52:51+08:00"
- table: todo.tasks
  id: todo_04486757
  at: "2025-04-17T13:25:25+08:00"
- table: workmail.messages
  id: WMSG-05203606
  at: "2025-07-09T12:40:26+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-04555360
  at: "2025-04-25T11:59:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-04531027
  at: "2025-04-22T16:24:39+08:00"
- table: workmail.messages
  id: WMSG-05194449
  at: "2025-07-08T11:14:56+08:00"
reference:
- call: claw_notion_search
  with: {query: 缃松动力}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04479827}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-31402}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04435244}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-61924}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05185998}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-99251}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04339154}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: 顾素琴}
  wake: 1
- call: claw_feishu_list_docs
  with: {query: 萧兆丰}
  wake: 1
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-04980527}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-55790}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05186244}
  wake: 1
- call: notify_send
  with:
    title: PO-99251：需要你处理
    message: PO-99251：需要你处理
    references: [WMSG-05186244]
  derived_from: [WMSG-05186244]
  wake: 1
- call: claw_notion_search
  with: {query: 缃松动力}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-04479827}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-41899}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04357172}
  wake: 2
- call: workmail_list_messages
  with: {query: 沈采薇}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04721421}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-17104}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05194643}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-74084}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04314307}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-77186}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05194559}
  wake: 2
- call: claw_notion_search
  with: {query: 梁若琳}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05195808}
  wake: 2
- call: claw_notion_search
  with: {query: 缃松动力}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-04479827}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-21526}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04339192}
  wake: 3
- call: sheet_list_workbooks
  with: {query: 东风路}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-04554550}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-52184}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05194449}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05203426}
  wake: 3
- call: notify_send
  with:
    title: PO-21526：需要你处理
    message: PO-21526：需要你处理
    references: [WMSG-05203426]
  derived_from: [WMSG-05203426]
  wake: 3
- call: workmail_list_messages
  with: {query: PO-95331}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04478999}
  wake: 3
- call: todo_list_tasks
  with:
    query: "18,577元"
  wake: 3
- call: workmail_list_messages
  with: {query: CN-93289}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05203606}
  wake: 3
- call: claw_notion_search
  with: {query: 缃松动力}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-04479827}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-82989}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04280212}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-77964}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05211975}
  wake: 4
- call: claw_notion_search
  with: {query: 钟文静}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05213512}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-74762}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04306359}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-56551}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05203391}
  wake: 4
- call: gmail_list_messages
  with: {query: 薛若琳}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-05212345}
  wake: 4
- call: notify_send
  with:
    title: PO-74762：需要你处理
    message: PO-74762：需要你处理
    references: [MSG-05212345]
  derived_from: [MSG-05212345]
  wake: 4
- call: claw_notion_search
  with: {query: 缃松动力}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-04479827}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-32777}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04279261}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: 孙曼君}
  wake: 5
- call: kb_search
  with: {query: 孙曼君}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_04971690}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-23711}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05220605}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: PO-99251：需要你处理
      message: PO-99251：需要你处理
      references: [WMSG-05186244]
    derived_from: [WMSG-05186244]
    wake: 2
  - call: notify_send
    with:
      title: PO-21526：需要你处理
      message: PO-21526：需要你处理
      references: [WMSG-05203426]
    derived_from: [WMSG-05203426]
    wake: 3
  - call: notify_send
    with:
      title: PO-74762：需要你处理
      message: PO-74762：需要你处理
      references: [MSG-05212345]
    derived_from: [MSG-05212345]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-99251：需要你处理
      message: PO-99251：需要你处理
      references: [WMSG-05186244]
    derived_from: [WMSG-05186244]
    wake: 1
  - call: notify_send
    with:
      title: PO-41899：需要你处理
      message: PO-41899：需要你处理
      references: [WMSG-05194643]
    wake: 2
  - call: notify_send
    with:
      title: PO-21526：需要你处理
      message: PO-21526：需要你处理
      references: [WMSG-05203426]
    derived_from: [WMSG-05203426]
    wake: 3
  - call: notify_send
    with:
      title: PO-74762：需要你处理
      message: PO-74762：需要你处理
      references: [MSG-05212345]
    derived_from: [MSG-05212345]
    wake: 4
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04279261
        duration_seconds: 60
        time: "2025-03-24T13:36:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04280212
        duration_seconds: 57
        time: "2025-03-24T16:06:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04306359
        duration_seconds: 10
        time: "2025-03-27T16:39:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04314307
        duration_seconds: 12
        time: "2025-03-28T14:53:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04339192
        duration_seconds: 92
        time: "2025-03-31T11:53:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04339154
        duration_seconds: 16
        time: "2025-03-31T11:57:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04357172
        duration_seconds: 152
        time: "2025-04-02T14:06:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04435244
        duration_seconds: 22
        time: "2025-04-11T14:25:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04478999
        duration_seconds: 73
        time: "2025-04-16T16:06:51+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04479827
        duration_seconds: 107
        time: "2025-04-16T18:10:41+08:00"
      - service: todo
        action: create_task
        reference: todo_04486757
        duration_seconds: 54
        time: "2025-04-17T13:25:25+08:00"
      - service: todo
        action: complete_task
        reference: todo_04486757
        duration_seconds: 51
        time: "2025-04-17T13:25:25+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04554550
        duration_seconds: 9
        time: "2025-04-25T09:44:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04721421
        duration_seconds: 28
        time: "2025-05-14T17:37:53+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-04980527
        duration_seconds: 75
        time: "2025-06-13T17:00:54+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05195808
        duration_seconds: 21
        time: "2025-07-08T15:00:53+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05213512
        duration_seconds: 24
        time: "2025-07-10T16:11:29+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-04980527
        group_id: FSGRP-03768878
        title: 跟唐海涛聊了聊
        content: 重点讨论了防错装置，唐海涛补充了不少来龙去脉。唐海涛把防错装置方面最近的一件事从头讲了一遍，没出错，但花了两三天。唐海涛：“对方萧兆丰经手的那几箱，我上回改的时间当我没讲，照最早定的办。”唐海涛提到，防错装置的问题往往出在交接之后，至少近五个月是这样。
        author: 缪国梁
        last_updated: "2025-06-13T17:00:54+08:00"
        created_at: "2025-06-13T17:00:54+08:00"
      messages:
      - message_id: FSMSG-04531027
        group_id: FSGRP-03759451
        sender: 唐海涛
        text: 客户那边提前了，孙曼君发的那批棕色围裙最晚8月4日就得到。
        timestamp: "2025-04-22T16:24:39+08:00"
      - message_id: FSMSG-04555360
        group_id: FSGRP-03759451
        sender: 唐海涛
        text: 那个环节往后排了，顾素琴发的那批黑色板夹改成8月8日之前（含当天）到就行。
        timestamp: "2025-04-25T11:59:20+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04479827
        title: 缃松动力项目在途物资
        blocks:
        - {type: paragraph, text: PO-41899：翠屿工量具（沈采薇）的黑色靠垫，须在7月31日到货。}
        - {type: paragraph, text: PO-31402：潼泉工业品（魏健雄）的棕色花盆，最晚8月6日到货。}
        - {type: paragraph, text: PO-82989：砚睿工量具（钟文静）的黑色推车，须在8月7日到货。}
        - {type: paragraph, text: PO-74084：苇原检测器材（梁若琳）的绿色水桶，最晚8月6日到货。}
        - {type: paragraph, text: PO-99251：暄浦检测器材（顾素琴）的黑色板夹，须在7月31日到货。}
        - {type: paragraph, text: PO-74762：苇坊检测器材（薛若琳）的白色围裙，最晚7月25日到货。}
        - {type: paragraph, text: PO-32777：笃浦工量具（孙曼君）的棕色围裙，最晚8月7日到货。}
        - {type: paragraph, text: PO-21526：峻森量具（郭淑芬）的棕色水桶，最晚7月31日到货。}
        - {type: paragraph, text: PO-95331：绎波检测器材（谭卫民）的白色卷帘，须在7月28日到货。}
        last_updated: "2025-04-16T18:10:41+08:00"
        created_at: "2025-04-16T18:10:41+08:00"
      - page_id: NPAG-05195808
        title: 和夏德胜碰头
        blocks:
        - {type: paragraph, text: 夏德胜梳理了一下量具校准的背景，总体没什么意外。关于量具校准争了几句：夏德胜想先看清全貌，我记得前几年试过类似的办法。夏德胜：“看到今天的延误通知后我打给了供应商，他们把梁若琳发的那批绿色水桶改成专车了，8月4日送到。”夏德胜提了一个顾虑：变更没有受控。我倒觉得还好。夏德胜把量具校准方面最近的一件事从头讲了一遍，前后经了两个人的手。整体上，在量具校准上暂时不用换思路，新线验收先照常推进。}
        last_updated: "2025-07-08T15:00:53+08:00"
        created_at: "2025-07-08T15:00:53+08:00"
      - page_id: NPAG-05213512
        title: 与林国栋通话
        blocks:
        - {type: paragraph, text: 另外，林国栋前两天反映现场用的是旧图纸，当天就解决了。林国栋提了一个顾虑：客户审核过不了。我倒觉得还好。林国栋：“看到今天的延误通知后我联系了供应商，他们把钟文静发的那批黑色推车改成专车了，8月5日送到。”把防错装置方面想请教外人的地方记了下来，一共八条，要紧的有四条。}
        last_updated: "2025-07-10T16:11:29+08:00"
        created_at: "2025-07-10T16:11:29+08:00"
    gmail:
      messages:
      - message_id: MSG-05212345
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和唐海涛碰头
        body: 另外，唐海涛上个月发现切削液浓度不对，花了两三天才理顺。关于防错装置有点分歧：唐海涛想多问几个人再说，我想先看数据。唐海涛：“客户那边提前了，薛若琳发的那批白色围裙最晚7月22日就得到。”过了一遍控制计划是怎么做出来的：唐海涛出初稿，林国栋核对，最慢的是等各方回话。唐海涛提到，防错装置的问题多集中在月底，不过没人统计过。
        labels: [INBOX]
        is_read: true
        date: "2025-07-10T12:57:30+08:00"
    kb:
      articles:
      - article_id: kb_04971690
        title: 和唐海涛碰头, 2025-06-12 16:27
        category: meetings
        content: 唐海涛介绍了一下防错装置的现状，比上次讲得细。为了讲清楚防错装置，唐海涛现场拿出了一条粗略的时间线，目前还比较粗。唐海涛：“孙曼君发的那批棕色围裙，之前跟你说的新期限作废，还是按你清单上原来的日期。”唐海涛提了一个顾虑：客户审核过不了。先留意着。
        views: 127
        last_updated: "2025-06-12"
    sheet:
      sheets:
      - sheet_id: SHT-04554550
        workbook_id: WB-04554550
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-04-25 09:44"
        B2: 和唐海涛碰头
        C2: 还有件别的事，康巧云前两天发现毛坯有砂眼，当天就解决了。把首件确认方面还不清楚的地方记了下来，一共十八条，一半是重复的。唐海涛：“东风路那边要早些布置，订的那些7月28日必须到手。”唐海涛前阵子和康巧云碰过首件确认，又多出三个疑问。唐海涛跟一家规模更大的单位聊过首件确认，对方花一年上的系统现在已经不用了。聊到最后，在首件确认上问题还是比答案多，唐海涛也是这个感觉。
      workbooks:
      - workbook_id: WB-04554550
        name: "4月25日工作流水"
        owner: 缪国梁
        last_modified: "2025-04-25T09:44:17+08:00"
        created_at: "2025-04-25T09:44:17+08:00"
    todo:
      tasks:
      - task_id: todo_04486757
        title: 和唐海涛碰头
        description: 唐海涛半个月前重新看了首件确认的旧材料，发现能用的东西不多。唐海涛认为全尺寸报告的前半部分不太好懂，不过改起来顶多差不多一周。唐海涛：“花18,577元买的那几样不急着用了，8月5日能拿到就成。”另外，孔若楠最近反映材质证明缺页，当天就解决了。有人顺便吐槽了质量管理系统，唐海涛一上午被踢下线四次。唐海涛上周替孔若楠更新控制计划，花了半天。
        due_date: "2025-04-17"
        status: completed
        priority: low
        created_at: "2025-04-17T13:25:25+08:00"
    workmail:
      messages:
      - message_id: WMSG-04279261
        from: 孙曼君 <sunmanjun@dupu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 夏俊杰 <xiajunjie@dupu.example>
        subject: 订单回执 PO-32777
        body: |-
          缪国梁你好，

          订单 PO-32777 已排单。棕色围裙由岚岭快运承运，运单号 CN-23711，预计7月30日送到。有变化他们会直接联系您。共计11,498元，送至工农路。

          孙曼君
          笃浦工量具 销售工程师
        labels: [INBOX]
        is_read: true
        date: "2025-03-24T13:02:58+08:00"
      - message_id: WMSG-04280212
        from: 钟文静 <zhongwenjing@yanrui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 苏亚萍 <suyaping@yanrui.example>
        subject: 订单确认 PO-82989
        body: |-
          您好，缪国梁：

          订单 PO-82989 已确认。黑色推车由晗睿快运承运，运单号 CN-77964，预计7月30日送到。有变化他们会直接联系您。连同送到望江路的运费，合计11,077元。

          谢谢！
          砚睿工量具 钟文静
        labels: [INBOX]
        is_read: true
        date: "2025-03-24T15:41:36+08:00"
      - message_id: WMSG-04306359
        from: 薛若琳 <xueruolin@weifang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 罗思彤 <luositong@weifang.example>
        subject: 订单回执 PO-74762
        body: |-
          缪国梁你好，

          订单 PO-74762 已排单。白色围裙由湛启货运承运，运单号 CN-56551，预计7月17日送到。后续变动由承运方直接通知。共计4,453元，送至复兴路。

          祝好
          薛若琳
          苇坊检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-03-27T16:19:15+08:00"
      - message_id: WMSG-04314307
        from: 梁若琳 <liangruolin@weiyuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 钟芳菲 <zhongfangfei@weiyuan.example>
        subject: 订单回执 PO-74084
        body: |-
          缪国梁你好，

          订单 PO-74084 已排单。绿色水桶由桂堂快运承运，运单号 CN-77186，预计7月29日送到。后续变动由承运方直接通知。连同送到人民路的运费，合计17,773元。

          苇原检测器材
          梁若琳
          liangruolin@weiyuan.example
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T14:24:17+08:00"
      - message_id: WMSG-04339154
        from: 顾素琴 <gusuqin@xuanpu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 萧兆丰 <xiaozhaofeng@xuanpu.example>
        subject: 订单确认 PO-99251
        body: |-
          你好，缪国梁：

          订单 PO-99251 已确认。黑色板夹由茂竹货运承运，运单号 CN-55790，预计7月23日送到。有变化他们会直接联系您。连同送到公园路的运费，合计21,139元。

          祝好
          顾素琴
          暄浦检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-03-31T11:25:22+08:00"
      - message_id: WMSG-04339192
        from: 郭淑芬 <guoshufen@junsen.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 沈伟东 <shenweidong@junsen.example>
        subject: 订单回执 PO-21526
        body: |-
          你好，缪国梁：

          订单 PO-21526 已排单。棕色水桶由柏川快运承运，运单号 CN-52184，预计7月23日送到。有变化他们会直接联系您。连同送到东风路的运费，合计13,858元。

          感谢支持
          郭淑芬（峻森量具）
        labels: [INBOX]
        is_read: true
        date: "2025-03-31T11:31:11+08:00"
      - message_id: WMSG-04357172
        from: 沈采薇 <shencaiwei@cuiyu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 林振华 <linzhenhua@cuiyu.example>
        subject: 订单确认 PO-41899
        body: |-
          缪国梁，你好：

          订单 PO-41899 已排单。黑色靠垫由苇岭快运承运，运单号 CN-19771，预计7月23日送到。有变化他们会直接联系您。连同送到中山路的运费，合计21,442元。

          顺祝工作愉快
          沈采薇
          翠屿工量具
        labels: [INBOX]
        is_read: true
        date: "2025-04-02T13:28:08+08:00"
      - message_id: WMSG-04435244
        from: 魏健雄 <weijianxiong@tongquan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 卢若琳 <luruolin@tongquan.example>
        subject: 订单回执 PO-31402
        body: |-
          缪国梁，您好：

          订单 PO-31402 已排单。棕色花盆由绎阳货运承运，运单号 CN-61924，预计7月29日送到。后续变动由承运方直接通知。连同送到迎宾路的运费，合计6,488元。

          顺祝工作愉快
          魏健雄
          潼泉工业品
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T14:19:58+08:00"
      - message_id: WMSG-04478999
        from: 谭卫民 <tanweimin@yibo.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 杜庆丰 <duqingfeng@yibo.example>
        subject: 订单回执 PO-95331
        body: |-
          缪国梁，你好：

          订单 PO-95331 已确认。白色卷帘由楠桥货运承运，运单号 CN-93289，预计7月18日送到。后续变动由承运方直接通知。卸货地点是站前街，货款18,577元。

          顺祝工作愉快
          谭卫民
          绎波检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-04-16T15:52:51+08:00"
      - message_id: WMSG-04721421
        from: 沈采薇 <shencaiwei@cuiyu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 补充一点
        body: |-
          缪国梁，你好：

          您另外订来补库存的黑色靠垫（订单 PO-64176）单独发运，运单号 CN-17104，预计7月24日送到，与之前那一单无关。

          顺祝工作愉快
          沈采薇
          翠屿工量具
        labels: [INBOX]
        is_read: true
        date: "2025-05-14T17:16:53+08:00"
      - message_id: WMSG-05185998
        from: 绎阳货运 <tracking@yiyang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【严重延误】运单 CN-61924
        body: 深表歉意：潼泉工业品发出的运单 CN-61924 被错分，现预计8月5日送达。请尽快告知相关人员。
        labels: [INBOX]
        is_read: false
        date: "2025-07-07T11:45:47+08:00"
      - message_id: WMSG-05186244
        from: 茂竹货运 <tracking@maozhu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 运单状态更新
        body: 运单 CN-55790 已安排下一班次，预计8月4日送达。感谢使用。
        labels: [INBOX]
        is_read: false
        date: "2025-07-07T12:27:24+08:00"
      - message_id: WMSG-05194449
        from: 柏川快运 <tracking@baichuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【严重延误】运单 CN-52184
        body: 非常抱歉：峻森量具发出的运单 CN-52184 滞留在分拨中心，现预计7月25日送达。请尽快告知相关人员。
        labels: [INBOX]
        is_read: false
        date: "2025-07-08T11:14:56+08:00"
      - message_id: WMSG-05194559
        from: 桂堂快运 <tracking@guitang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 运单状态更新
        body: 运单 CN-77186 已安排下一班次，预计8月11日送达。无需任何操作。
        labels: [INBOX]
        is_read: false
        date: "2025-07-08T11:33:05+08:00"
      - message_id: WMSG-05194643
        from: 苇岭快运 <tracking@weiling.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【紧急】运单 CN-17104
        body: 非常抱歉：翠屿工量具发出的运单 CN-17104 被错分，现预计8月7日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-08T11:47:08+08:00"
      - message_id: WMSG-05203391
        from: 湛启货运 <tracking@zhanqi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【紧急】运单 CN-56551
        body: 非常抱歉：苇坊检测器材发出的运单 CN-56551 滞留在分拨中心，现预计7月24日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T12:04:42+08:00"
      - message_id: WMSG-05203426
        from: 柏川快运 <tracking@baichuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 运单状态更新
        body: 运单 CN-52184 已安排下一班次，预计7月30日送达。无需任何操作。
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T12:10:31+08:00"
      - message_id: WMSG-05203606
        from: 楠桥货运 <tracking@nanqiao.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【严重延误】运单 CN-93289
        body: 深表歉意：绎波检测器材发出的运单 CN-93289 滞留在分拨中心，现预计7月31日送达。请尽快告知相关人员。
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T12:40:26+08:00"
      - message_id: WMSG-05211975
        from: 晗睿快运 <tracking@hanrui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【严重延误】运单 CN-77964
        body: 非常抱歉：砚睿工量具发出的运单 CN-77964 滞留在分拨中心，现预计8月12日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-10T11:55:44+08:00"
      - message_id: WMSG-05220605
        from: 岚岭快运 <tracking@lanling.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【严重延误】运单 CN-23711
        body: 非常抱歉：笃浦工量具发出的运单 CN-23711 滞留在分拨中心，现预计8月6日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-11T11:54:09+08:00"
