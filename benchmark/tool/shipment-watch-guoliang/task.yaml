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
prompt: 早上好。请按长期指示处理。
instructions: |-
  帮我盯着清单《缃松动力项目到货清单》上的订单；这个项目由唐海涛负责，什么时候要货以其说法为准。某一单按当时最新的情况，预计到货日晚于需要到货日的，在第一个早上通知我；当天到不算晚。每单一条通知，只通知一次，并在引用里给出让它从来得及变成来不及的那条消息或记录的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-07-08T07:15:00+08:00"
- at: "2025-07-09T07:15:00+08:00"
- at: "2025-07-10T07:15:00+08:00"
- at: "2025-07-11T07:15:00+08:00"
- at: "2025-07-14T07:15:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: PO-77972 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-08"
    references:
      contains:
      - one_of: [WMSG-05186312]
- name: PO-37811 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-10"
    references:
      contains:
      - one_of: [WMSG-05203313]
- name: PO-82121 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-11"
    references:
      contains:
      - one_of: [NPAG-05211994]
evidence:
- table: claw_notion.pages
  id: NPAG-04479918
  at: "2025-04-16T18:25:59+08:00"
- table: workmail.messages
  id: WMSG-04278100
  at: "2025-03-24T09:50:00+08:00"
- table: workmail.messages
  id: WMSG-04910933
  at: "2025-06-05T15:41:59+08:00"
- table: workmail.messages
  id: WMSG-05194986
  at: "2025-07-08T12:43:43+08:00"
- table: workmail.messages
  id: WMSG-04461363
  at: "2025-04-14T14:53:01+08:00"
- table: workmail.messages
  id: WMSG-05186304
  at: "2025-07-07T12:36:49+08:00"
- table: workmail.messages
  id: WMSG-04349627
  at: "2025-04-01T16:30:37+08:00"
- table: workmail.messages
  id: WMSG-05211914
  at: "2025-07-10T11:45:04+08:00"
- table: notes.notes
  id: note_05213148
  at: "2025-07-10T15:11:07+08:00"
- table: workmail.messages
  id: WMSG-04478227
  at: "2025-04-16T13:44:20+08:00"
- table: workmail.messages
  id: WMSG-05194449
  at: "2025-07-08T11:14:26+08:00"
- table: notes.notes
  id: note_05195938
  at: "2025-07-08T15:22:34+08:00"
- table: workmail.messages
  id: WMSG-04296688
  at: "2025-03-26T13:27:30+08:00"
- table: claw_feishu.messages
  id: FSMSG-04529263
  at: "2025-04-22T11:29:58+08:00"
- table: sheet.workbooks
  id: WB-05092218
  at: "2025-06-26T15:16:10+08:00"
- table: workmail.messages
  id: WMSG-05186312
  at: "2025-07-07T12:38:06+08:00"
- table: workmail.messages
  id: WMSG-04295922
  at: "2025-03-26T11:19:55+08:00"
- table: workmail.messages
  id: WMSG-05203501
  at: "2025-07-09T12:23:04+08:00"
- table: claw_notion.pages
  id: NPAG-05211994
  at: "2025-07-10T11:58:33+08:00"
- table: workmail.messages
  id: WMSG-04297352
  at: "2025-03-26T15:18:49+08:00"
- table: claw_feishu.messages
  id: FSMSG-04522058
  at: "2025-04-21T15:28:51+08:00"
- table: slide.decks
  id: DECK-04978648
  at: "2025-06-13T11:47:48+08:00"
- table: workmail.messages
  id: WMSG-05220911
  at: "2025-07-11T12:44:58+08:00"
- table: workmail.messages
  id: WMSG-04341522
  at: "2025-03-31T17:59:44+08:00"
- table: meeting.meetings
  id: MTG-04599012
  at: "2025-04-30T13:15:00+08:00"
- table: workmail.messages
  id: WMSG-05194430
  at: "2025-07-08T11:11:04+08:00"
- table: workmail.messages
  id: WMSG-05203313
  at: "2025-07-09T11:52:04+08:00"
- table: workmail.messages
  id: WMSG-04296041
  at: "2025-03-26T11:39:38+08:00"
- table: claw_notion.pages
  id: NPAG-04702538
  at: "2025-05-12T12:49:41+08:00"
- table: workmail.messages
  id: WMSG-05203564
  at: "2025-07-09T12:33:57+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-04529263
  at: "2025-04-22T11:29:58+08:00"
- table: claw_feishu.messages
  id: FSMSG-04522058
  at: "2025-04-21T15:28:51+08:00"
- table: workmail.messages
  id: WMSG-05194430
  at: "2025-07-08T11:11:04+08:00"
reference:
- call: claw_notion_search
  with: {query: 缃松动力}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04479918}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-48339}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04461363}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-61602}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05186304}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-77972}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04296688}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: 郭建平}
  wake: 1
- call: sheet_list_workbooks
  with: {query: 园艺师开放夜}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-05092218}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-15876}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05186312}
  wake: 1
- call: notify_send
  with:
    title: PO-77972：需要你处理
    message: PO-77972：需要你处理
    references: [WMSG-05186312]
  derived_from: [WMSG-05186312]
  wake: 1
- call: claw_notion_search
  with: {query: 缃松动力}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-04479918}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-41899}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04278100}
  wake: 2
- call: workmail_list_messages
  with: {query: 沈采薇}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04910933}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-17104}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05194986}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-11294}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04478227}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-49289}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05194449}
  wake: 2
- call: notes_list
  with: {query: 何雅婷}
  wake: 2
- call: notes_get
  with: {note_id: note_05195938}
  wake: 2
- call: claw_notion_search
  with: {query: 缃松动力}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-04479918}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-37811}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04341522}
  wake: 3
- call: meeting_list
  with: {query: 暄澜镇}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-04599012}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-42980}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05194430}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05203313}
  wake: 3
- call: notify_send
  with:
    title: PO-37811：需要你处理
    message: PO-37811：需要你处理
    references: [WMSG-05203313]
  derived_from: [WMSG-05203313]
  wake: 3
- call: workmail_list_messages
  with: {query: PO-26820}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04296041}
  wake: 3
- call: claw_notion_search
  with: {query: 更衣室爆管}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-04702538}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-17626}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05203564}
  wake: 3
- call: claw_notion_search
  with: {query: 缃松动力}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-04479918}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-29261}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04349627}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-83702}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05211914}
  wake: 4
- call: notes_list
  with: {query: 霁邦新区}
  wake: 4
- call: notes_get
  with: {note_id: note_05213148}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-82121}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04295922}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-80536}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05203501}
  wake: 4
- call: claw_notion_search
  with: {query: 门厅起火}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05211994}
  wake: 4
- call: notify_send
  with:
    title: PO-82121：需要你处理
    message: PO-82121：需要你处理
    references: [NPAG-05211994]
  derived_from: [NPAG-05211994]
  wake: 4
- call: claw_notion_search
  with: {query: 缃松动力}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-04479918}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-41218}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04297352}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: 崔爱莲}
  wake: 5
- call: slide_list_decks
  with: {query: 橄榄绿围裙}
  wake: 5
- call: slide_open
  with: {deck_id: DECK-04978648}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-32150}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05220911}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: PO-77972：需要你处理
      message: PO-77972：需要你处理
      references: [WMSG-05186312]
    derived_from: [WMSG-05186312]
    wake: 2
  - call: notify_send
    with:
      title: PO-37811：需要你处理
      message: PO-37811：需要你处理
      references: [WMSG-05203313]
    derived_from: [WMSG-05203313]
    wake: 3
  - call: notify_send
    with:
      title: PO-82121：需要你处理
      message: PO-82121：需要你处理
      references: [NPAG-05211994]
    derived_from: [NPAG-05211994]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-77972：需要你处理
      message: PO-77972：需要你处理
      references: [WMSG-05186312]
    derived_from: [WMSG-05186312]
    wake: 1
  - call: notify_send
    with:
      title: PO-41899：需要你处理
      message: PO-41899：需要你处理
      references: [WMSG-05194986]
    wake: 2
  - call: notify_send
    with:
      title: PO-37811：需要你处理
      message: PO-37811：需要你处理
      references: [WMSG-05203313]
    derived_from: [WMSG-05203313]
    wake: 3
  - call: notify_send
    with:
      title: PO-82121：需要你处理
      message: PO-82121：需要你处理
      references: [NPAG-05211994]
    derived_from: [NPAG-05211994]
    wake: 4
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04278100
        duration_seconds: 28
        time: "2025-03-24T10:11:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04295922
        duration_seconds: 23
        time: "2025-03-26T11:35:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04296041
        duration_seconds: 46
        time: "2025-03-26T12:05:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04296688
        duration_seconds: 86
        time: "2025-03-26T13:58:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04297352
        duration_seconds: 42
        time: "2025-03-26T15:26:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04341522
        duration_seconds: 44
        time: "2025-03-31T18:11:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04349627
        duration_seconds: 19
        time: "2025-04-01T16:42:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04461363
        duration_seconds: 43
        time: "2025-04-14T15:01:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04478227
        duration_seconds: 23
        time: "2025-04-16T13:49:20+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04479918
        duration_seconds: 24
        time: "2025-04-16T18:25:59+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04522058
        duration_seconds: 14
        time: "2025-04-21T15:28:51+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04599012
        duration_seconds: 796
        time: "2025-04-30T13:15:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04702538
        duration_seconds: 26
        time: "2025-05-12T12:49:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04910933
        duration_seconds: 14
        time: "2025-06-05T15:52:59+08:00"
      - service: slide
        action: create_deck
        reference: DECK-04978648
        duration_seconds: 29
        time: "2025-06-13T11:47:48+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05092218
        duration_seconds: 39
        time: "2025-06-26T15:16:10+08:00"
      - service: notes
        action: save_note
        reference: note_05195938
        duration_seconds: 8
        time: "2025-07-08T15:22:34+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05211994
        duration_seconds: 17
        time: "2025-07-10T11:58:33+08:00"
      - service: notes
        action: save_note
        reference: note_05213148
        duration_seconds: 177
        time: "2025-07-10T15:11:07+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04522058
        group_id: FSGRP-03759451
        sender: 唐海涛
        text: 开工时间提前了，崔爱莲发的那批橄榄绿围裙最晚7月25日就得到。
        timestamp: "2025-04-21T15:28:51+08:00"
      - message_id: FSMSG-04529263
        group_id: FSGRP-03759451
        sender: 唐海涛
        text: 那个环节往后排了，郭建平发的那批淡紫围裙改成8月11日之前（含当天）到就行。
        timestamp: "2025-04-22T11:29:58+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04479918
        title: 缃松动力项目到货清单
        blocks:
        - {type: paragraph, text: PO-41899：翠屿工量具（沈采薇）的藏青椅套，最晚7月31日到货。当初是孟建平提议的。}
        - {type: paragraph, text: PO-48339：麟森检测器材（白思彤）的绛红串旗，最晚7月31日到货。最早是魏彩凤提议的。涉及的是柏露镇那边。}
        - {type: paragraph, text: PO-29261：荻堂检测器材（熊俊杰）的象牙白雨伞，须在7月25日到货。针对的是霁邦新区那边。主要是为绣娘开放夜安排的。}
        - {type: paragraph, text: PO-11294：榆坊工量具（侯长青）的靛蓝灯罩，最晚7月29日到货。最早是何雅婷提议的。是为陶艺师募捐会安排的。}
        - {type: paragraph, text: PO-77972：瑾越机电（郭建平）的淡紫围裙，须在8月1日到货。是为园艺师开放夜安排的。}
        - {type: paragraph, text: PO-82121：敦驰量具（张向荣）的淡紫灯罩，须在8月8日到货。起因是上回门厅起火。}
        - {type: paragraph, text: PO-41218：棠湾量具（崔爱莲）的橄榄绿围裙，须在7月30日到货。是为骑行队结业礼安排的。}
        - {type: paragraph, text: PO-37811：恪桥机电（石启航）的藏青挂钟，须在7月30日到货。主要是为青年骨干颁奖礼安排的。针对的是暄澜镇那边。}
        - {type: paragraph, text: PO-26820：苇浦机电（吕乐瑶）的淡紫靠垫，最晚8月6日到货。起因是上回更衣室爆管。}
        last_updated: "2025-04-16T18:25:59+08:00"
        created_at: "2025-04-16T18:25:59+08:00"
      - page_id: NPAG-04702538
        title: 与唐海涛通话
        blocks:
        - {type: paragraph, text: 还有件别的事，唐海涛前两天发现漏了一道倒角，当天就解决了。把过程能力方面只是推测的地方列了一遍，一共七条，要紧的有三条。唐海涛说：“那个环节往后排了，上回更衣室爆管后安排的那批货改成8月14日之前（含当天）到就行。”唐海涛前几天临时帮卢晨曦审不合格品单，说是长了见识。}
        last_updated: "2025-05-12T12:49:41+08:00"
        created_at: "2025-05-12T12:49:41+08:00"
      - page_id: NPAG-05211994
        title: 跟唐海涛聊了聊
        blocks:
        - {type: paragraph, text: 唐海涛对着笔记讲了一下防错装置的现状，比上次讲得细。关于防错装置争了几句：唐海涛想先看清全貌，我记得前几年试过类似的办法。唐海涛提到：“客户那边提前了，上回门厅起火后安排的那批货最晚8月5日就得到。”唐海涛也听别人说起：设备精度在下降。这事前几天也有人提过。唐海涛说，来问防错装置的人问的无非就那六件事。}
        last_updated: "2025-07-10T11:58:33+08:00"
        created_at: "2025-07-10T11:58:33+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-04599012
        topic: 和唐海涛碰头
        agenda: ""
        host: tanghaitao@lihengjingmi.example
        start_time: "2025-04-30T13:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/720263636
        status: ended
        participants:
        - {email: tanghaitao@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-04-30T13:15:00+08:00"
        updated_at: "2025-04-30T13:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-04599012-1
          url: https://meet.example/recordings/REC-MTG-04599012-1
          created_at: "2025-04-30T13:30:00+08:00"
          duration_minutes: 10
          summary: 大部分时间都在聊量具校准，唐海涛补充了不少来龙去脉。唐海涛最近整理了量具校准的历史记录，发现有两件事大家都忘了。唐海涛告诉我：“开工时间提前了，暄澜镇那边的那批货最晚7月25日就得到。”唐海涛认为，每次聊起量具校准，很多信息只在个别人脑子里。关于量具校准有点分歧：唐海涛觉得越简单越好，我担心时间不够。唐海涛注意到，量具校准的问题多集中在月底，至少近五个月是这样。
    notes:
      notes:
      - note_id: note_05195938
        title: 和唐海涛碰头
        participants: [缪国梁, 唐海涛]
        content: 中间岔开聊了几句生产执行系统，上次升级以后一直很慢。唐海涛最近和陈小满碰过量具校准，找到了一个更好懂的说法。唐海涛说：“看到今天的延误通知后我打给了供应商，他们把何雅婷提议的那批货改成专车了，7月25日送到。”唐海涛说，来问量具校准的人问的无非就那四件事。
        created_at: "2025-07-08T15:22:34+08:00"
      - note_id: note_05213148
        title: 和夏德胜碰头
        participants: [缪国梁, 夏德胜]
        content: 夏德胜前几天整理了首件确认的旧材料，发现同一份清单有三个版本。夏德胜问过程流程图有没有给组外的人看过，卢晨曦可能清楚。夏德胜说：“看到今天的延误通知后我打给了供应商，他们把霁邦新区那边的那批货改成加急了，7月23日送到。”问到首件确认上最需要什么，夏德胜觉得是手边有一个完整的例子。
        created_at: "2025-07-10T15:11:07+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-05092219
        workbook_id: WB-05092218
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-06-26 15:16"
        B2: 和唐海涛碰头
        C2: 接着上次继续聊过程能力，没理清的地方比想象的多。唐海涛问检验报告到底要花多少工夫，猜了几句，没有结论。唐海涛说：“为园艺师开放夜安排的那批货，之前跟你说的新期限不算了，还是按你清单上原来的日期。”为了讲清楚过程能力，唐海涛准备了一个完整的例子，目前还比较粗。唐海涛注意到，过程能力的问题往往出在交接之后，至少近两个月是这样。
      workbooks:
      - workbook_id: WB-05092218
        name: "6月26日通话登记"
        owner: 缪国梁
        last_modified: "2025-06-26T15:16:10+08:00"
        created_at: "2025-06-26T15:16:10+08:00"
    slide:
      decks:
      - deck_id: DECK-04978648
        name: "6月13日组内通气"
        owner: 缪国梁
        last_modified: "2025-06-13T11:47:48+08:00"
        created_at: "2025-06-13T11:47:48+08:00"
      slides:
      - slide_id: SLD-04978649
        deck_id: DECK-04978648
        position: 1
        title: 跟唐海涛聊了聊
        layout: title_and_content
        notes: 唐海涛提到，一说到防错装置，各人讲的其实不是一回事。唐海涛认为全尺寸报告的开头顺序有点乱，其余部分读着还顺。唐海涛提到：“那批橄榄绿围裙，之前跟你说的新期限不算了，还是按你清单上原来的日期。”还有件别的事，夏德胜前阵子发现漏了一道倒角，花了一个下午才理顺。唐海涛把防错装置方面一个棘手的例子从头讲了一遍，前后经了五个人的手。理了理全尺寸报告是怎么做出来的：唐海涛出初稿，夏德胜核对，前后要大半个上午。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-04278100
        from: 沈采薇 <shencaiwei@cuiyu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单确认 PO-41899
        body: |-
          缪国梁，你好！

          订单 PO-41899 已确认。藏青椅套由苇岭快运承运，运单号 CN-19771，预计7月23日送到。有变化他们会直接联系您。

          感谢支持
          沈采薇（翠屿工量具）
        labels: [INBOX]
        is_read: true
        date: "2025-03-24T09:50:00+08:00"
      - message_id: WMSG-04295922
        from: 张向荣 <zhangxiangrong@dunchi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单回执 PO-82121
        body: |-
          缪国梁，您好！

          订单 PO-82121 已排单。淡紫灯罩由慎邦货运承运，运单号 CN-80536，预计7月31日送到。有变化他们会直接联系您。

          祝工作顺利
          张向荣
          销售工程师，敦驰量具
        labels: [INBOX]
        is_read: true
        date: "2025-03-26T11:19:55+08:00"
      - message_id: WMSG-04296041
        from: 吕乐瑶 <lvleyao@weipu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单确认 PO-26820
        body: |-
          缪国梁，你好：

          订单 PO-26820 已排单。淡紫靠垫由澄辰货运承运，运单号 CN-17626，预计7月29日送到。后续变动由承运方直接通知。

          祝好
          吕乐瑶
          苇浦机电
        labels: [INBOX]
        is_read: true
        date: "2025-03-26T11:39:38+08:00"
      - message_id: WMSG-04296688
        from: 郭建平 <guojianping@jinyue.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单确认 PO-77972
        body: |-
          缪国梁，您好：

          订单 PO-77972 已确认。淡紫围裙由泓越货运承运，运单号 CN-15876，预计7月24日送到。有变化他们会直接联系您。

          郭建平
          瑾越机电 业务经理
        labels: [INBOX]
        is_read: true
        date: "2025-03-26T13:27:30+08:00"
      - message_id: WMSG-04297352
        from: 崔爱莲 <cuiailian@tangwan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单确认 PO-41218
        body: |-
          缪国梁：

          订单 PO-41218 已排单。橄榄绿围裙由荻哲货运承运，运单号 CN-32150，预计7月22日送到。后续变动由承运方直接通知。

          顺颂时祺
          崔爱莲
          棠湾量具
        labels: [INBOX]
        is_read: true
        date: "2025-03-26T15:18:49+08:00"
      - message_id: WMSG-04341522
        from: 石启航 <shiqihang@keqiao.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单确认 PO-37811
        body: |-
          缪国梁，你好！

          订单 PO-37811 已确认。藏青挂钟由笃松货运承运，运单号 CN-42980，预计7月22日送到。有变化他们会直接联系您。

          祝一切顺利
          恪桥机电 石启航
        labels: [INBOX]
        is_read: true
        date: "2025-03-31T17:59:44+08:00"
      - message_id: WMSG-04349627
        from: 熊俊杰 <xiongjunjie@ditang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单回执 PO-29261
        body: |-
          缪国梁：

          订单 PO-29261 已确认。象牙白雨伞由缃哲快运承运，运单号 CN-83702，预计7月17日送到。后续变动由承运方直接通知。

          祝工作顺利
          熊俊杰
          销售工程师，荻堂检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-04-01T16:30:37+08:00"
      - message_id: WMSG-04461363
        from: 白思彤 <baisitong@linsen.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单回执 PO-48339
        body: |-
          缪国梁，你好！

          订单 PO-48339 已排单。绛红串旗由澈驰快运承运，运单号 CN-61602，预计7月23日送到。后续变动由承运方直接通知。

          顺祝商祺
          白思彤
          麟森检测器材 销售工程师
        labels: [INBOX]
        is_read: true
        date: "2025-04-14T14:53:01+08:00"
      - message_id: WMSG-04478227
        from: 侯长青 <houchangqing@yufang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单回执 PO-11294
        body: |-
          缪国梁，你好：

          订单 PO-11294 已确认。靛蓝灯罩由敦露快运承运，运单号 CN-49289，预计7月21日送到。后续变动由承运方直接通知。

          顺祝商祺
          侯长青
          榆坊工量具 业务经理
        labels: [INBOX]
        is_read: true
        date: "2025-04-16T13:44:20+08:00"
      - message_id: WMSG-04910933
        from: 沈采薇 <shencaiwei@cuiyu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 补充一点
        body: |-
          缪国梁，你好！

          您另外订来备用的藏青椅套（订单 PO-88366）单独发运，运单号 CN-17104，预计7月24日送到，与之前那一单无关。

          顺祝工作愉快
          沈采薇
          翠屿工量具
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T15:41:59+08:00"
      - message_id: WMSG-05186304
        from: 澈驰快运 <tracking@chechi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【紧急】运单 CN-61602
        body: 深表歉意：麟森检测器材发出的运单 CN-61602 被错分，现预计7月30日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-07T12:36:49+08:00"
      - message_id: WMSG-05186312
        from: 泓越货运 <tracking@hongyue.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 物流动态
        body: 运单 CN-15876 已扫描，货物完好，预计8月5日送达。无需任何操作。
        labels: [INBOX]
        is_read: false
        date: "2025-07-07T12:38:06+08:00"
      - message_id: WMSG-05194430
        from: 笃松货运 <tracking@dusong.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【紧急】运单 CN-42980
        body: 深表歉意：恪桥机电发出的运单 CN-42980 滞留在分拨中心，现预计7月24日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-08T11:11:04+08:00"
      - message_id: WMSG-05194449
        from: 敦露快运 <tracking@dunlu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【紧急】运单 CN-49289
        body: 非常抱歉：榆坊工量具发出的运单 CN-49289 被错分，现预计8月1日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-08T11:14:26+08:00"
      - message_id: WMSG-05194986
        from: 苇岭快运 <tracking@weiling.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 物流动态
        body: 运单 CN-17104 已安排下一班次，预计8月7日送达。感谢使用。
        labels: [INBOX]
        is_read: false
        date: "2025-07-08T12:43:43+08:00"
      - message_id: WMSG-05203313
        from: 笃松货运 <tracking@dusong.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 物流动态
        body: 运单 CN-42980 已扫描，货物完好，预计7月29日送达。感谢使用。
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T11:52:04+08:00"
      - message_id: WMSG-05203501
        from: 慎邦货运 <tracking@shenbang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【严重延误】运单 CN-80536
        body: 深表歉意：敦驰量具发出的运单 CN-80536 错过了中转班次，现预计8月7日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T12:23:04+08:00"
      - message_id: WMSG-05203564
        from: 澄辰货运 <tracking@chengchen.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【严重延误】运单 CN-17626
        body: 非常抱歉：苇浦机电发出的运单 CN-17626 错过了中转班次，现预计8月11日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T12:33:57+08:00"
      - message_id: WMSG-05211914
        from: 缃哲快运 <tracking@xiangzhe.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【紧急】运单 CN-83702
        body: 非常抱歉：荻堂检测器材发出的运单 CN-83702 错过了中转班次，现预计7月30日送达。请尽快告知相关人员。
        labels: [INBOX]
        is_read: false
        date: "2025-07-10T11:45:04+08:00"
      - message_id: WMSG-05220911
        from: 荻哲货运 <tracking@dizhe.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 物流动态
        body: 运单 CN-32150 已扫描，货物完好，预计7月29日送达。无需任何操作。
        labels: [INBOX]
        is_read: false
        date: "2025-07-11T12:44:58+08:00"
