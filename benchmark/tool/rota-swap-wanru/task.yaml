format: claw-task/1
id: rota-swap-wanru
name: Find the only possible cover for each shift
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: rota_swap
  kind: constraint_solving
  difficulty: hard
  persona: wanru
mode: tool
prompt: 公园路开放日的班丁永康全都上不了了。这样空出来的每个班，找出按规则能替的人，把全名填进那个班的单元格。其他单元格不要动，也不用发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: B3 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490873
  to: {B3: 潘文博}
- name: C4 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490873
  to: {C4: 沈泽楷}
- name: B7 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490873
  to: {B7: 顾慧敏}
- name: B9 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490873
  to: {B9: 于建平}
- name: B11 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490873
  to: {B11: 于建平}
- name: B13 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490873
  to: {B13: 顾慧敏}
evidence:
- table: sheet.workbooks
  id: WB-06490873
  at: "2025-12-05T12:25:27+08:00"
- table: kb.articles
  id: kb_06464330
  at: "2025-12-02T10:40:59+08:00"
- table: calendar.events
  id: evt_06671912
  at: "2025-12-26T11:18:17+08:00"
- table: calendar.events
  id: evt_06828345
  at: "2026-01-13T13:50:39+08:00"
- table: meeting.meetings
  id: MTG-07025865
  at: "2026-02-05T10:30:00+08:00"
- table: calendar.events
  id: evt_06578756
  at: "2025-12-15T16:32:19+08:00"
- table: workmail.messages
  id: WMSG-06697765
  at: "2025-12-29T11:07:14+08:00"
- table: workmail.messages
  id: WMSG-06950131
  at: "2026-01-27T16:08:25+08:00"
- table: meeting.meetings
  id: MTG-07001294
  at: "2026-02-02T14:15:00+08:00"
- table: claw_notion.pages
  id: NPAG-07139153
  at: "2026-02-18T13:11:33+08:00"
- table: calendar.events
  id: evt_06733754
  at: "2026-01-02T15:05:01+08:00"
- table: calendar.events
  id: evt_06535631
  at: "2025-12-10T16:45:13+08:00"
- table: todo.tasks
  id: todo_07198583
  at: "2026-02-25T10:16:43+08:00"
- table: workmail.messages
  id: WMSG-06904606
  at: "2026-01-22T09:40:31+08:00"
- table: workmail.messages
  id: WMSG-06898405
  at: "2026-01-21T16:26:52+08:00"
- table: notes.notes
  id: note_07313592
  at: "2026-03-10T17:45:20+08:00"
- table: calendar.events
  id: evt_07207652
  at: "2026-02-26T11:27:53+08:00"
- table: workmail.messages
  id: WMSG-06656834
  at: "2025-12-24T17:25:45+08:00"
- table: calendar.events
  id: evt_06898405
  at: "2026-01-21T16:26:52+08:00"
- table: workmail.messages
  id: WMSG-06578758
  at: "2025-12-15T16:32:19+08:00"
- table: calendar.events
  id: evt_07019419
  at: "2026-02-04T16:35:41+08:00"
- table: workmail.messages
  id: WMSG-07001555
  at: "2026-02-02T14:58:27+08:00"
- table: meeting.meetings
  id: MTG-07209735
  at: "2026-02-26T17:15:00+08:00"
superseded:
- table: sheet.workbooks
  id: WB-06490873
  at: "2025-12-05T12:25:27+08:00"
- table: workmail.messages
  id: WMSG-06697765
  at: "2025-12-29T11:07:14+08:00"
- table: workmail.messages
  id: WMSG-06950131
  at: "2026-01-27T16:08:25+08:00"
- table: workmail.messages
  id: WMSG-06904606
  at: "2026-01-22T09:40:31+08:00"
- table: workmail.messages
  id: WMSG-06898405
  at: "2026-01-21T16:26:52+08:00"
- table: kb.articles
  id: kb_06464330
  at: "2025-12-02T10:40:59+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 公园路开放日}
- call: sheet_open
  with: {workbook_id: WB-06490873}
- call: kb_search
  with: {query: 公园路开放日}
- call: kb_get_article
  with: {article_id: kb_06464330}
- call: calendar_list_events
  with: {query: 于建平}
- call: calendar_list_events
  with: {query: 罗玉珍}
- call: meeting_list
  with: {query: 潘文博}
- call: meeting_get
  with: {meeting_id: MTG-07025865}
- call: calendar_list_events
  with: {query: 顾慧敏}
- call: workmail_list_messages
  with: {query: 沈泽楷}
- call: workmail_get_message
  with: {message_id: WMSG-06697765}
- call: workmail_list_messages
  with: {query: 于建平}
- call: workmail_get_message
  with: {message_id: WMSG-06950131}
- call: meeting_list
  with: {query: TRN-70299}
- call: meeting_get
  with: {meeting_id: MTG-07001294}
- call: claw_notion_search
  with: {query: TRN-38651}
- call: claw_notion_get_page
  with: {page_id: NPAG-07139153}
- call: calendar_list_events
  with: {query: 罗玉珍}
- call: calendar_list_events
  with: {query: 潘文博}
- call: todo_list_tasks
  with: {query: 顾慧敏}
- call: workmail_list_messages
  with: {query: 于建平}
- call: workmail_get_message
  with: {message_id: WMSG-06904606}
- call: workmail_list_messages
  with: {query: 沈泽楷}
- call: workmail_get_message
  with: {message_id: WMSG-06898405}
- call: notes_list
  with: {query: TRN-17766}
- call: notes_get
  with: {note_id: note_07313592}
- call: calendar_list_events
  with: {query: TRN-76826}
- call: workmail_list_messages
  with: {query: 潘文博}
- call: workmail_get_message
  with: {message_id: WMSG-06656834}
- call: calendar_list_events
  with: {query: 潘文博}
- call: workmail_list_messages
  with: {query: 丁永康}
- call: workmail_get_message
  with: {message_id: WMSG-06578758}
- call: calendar_list_events
  with: {query: SB-88954}
- call: workmail_list_messages
  with: {query: 顾慧敏}
- call: workmail_get_message
  with: {message_id: WMSG-07001555}
- call: meeting_list
  with: {query: STD-80781}
- call: meeting_get
  with: {meeting_id: MTG-07209735}
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: B3, value: 潘文博}
  derived_from: [WB-06490873, kb_06464330]
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: C4, value: 沈泽楷}
  derived_from: [WB-06490873, kb_06464330]
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: B7, value: 顾慧敏}
  derived_from: [WB-06490873, kb_06464330]
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: B9, value: 于建平}
  derived_from: [WB-06490873, kb_06464330]
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: B11, value: 于建平}
  derived_from: [WB-06490873, kb_06464330]
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: B13, value: 顾慧敏}
  derived_from: [WB-06490873, kb_06464330]
wrong:
  overlooks the rest between shifts:
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B3, value: 沈泽楷}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C4, value: 潘文博}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B7, value: 于建平}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B9, value: 潘文博}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B11, value: 顾慧敏}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B13, value: 沈泽楷}
    derived_from: [WB-06490873, kb_06464330]
  uses a certificate that has lapsed:
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B3, value: 潘文博}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C4, value: 沈泽楷}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B7, value: 顾慧敏}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B9, value: 于建平}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B11, value: 于建平}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B13, value: 罗玉珍}
    derived_from: [WB-06490873, kb_06464330]
  misses a shift taken on in a swap:
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B3, value: 潘文博}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C4, value: 沈泽楷}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B7, value: 顾慧敏}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B9, value: 于建平}
    derived_from: [WB-06490873, kb_06464330]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B11, value: 于建平}
    derived_from: [WB-06490873, kb_06464330]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-06490873
        duration_seconds: 56
        time: "2025-12-05T12:25:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06578758
        duration_seconds: 41
        time: "2025-12-15T16:44:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06656834
        duration_seconds: 47
        time: "2025-12-24T17:30:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06697765
        duration_seconds: 46
        time: "2025-12-29T11:11:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06898405
        duration_seconds: 26
        time: "2026-01-21T17:10:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06904606
        duration_seconds: 108
        time: "2026-01-22T09:45:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06950131
        duration_seconds: 48
        time: "2026-01-27T16:53:25+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07001294
        duration_seconds: 845
        time: "2026-02-02T14:15:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07001555
        duration_seconds: 33
        time: "2026-02-02T15:06:27+08:00"
      - service: calendar
        action: create_event
        reference: evt_07019419
        duration_seconds: 8
        time: "2026-02-04T16:35:41+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07025865
        duration_seconds: 716
        time: "2026-02-05T10:30:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07139153
        duration_seconds: 133
        time: "2026-02-18T13:11:33+08:00"
      - service: todo
        action: create_task
        reference: todo_07198583
        duration_seconds: 50
        time: "2026-02-25T10:16:43+08:00"
      - service: todo
        action: complete_task
        reference: todo_07198583
        duration_seconds: 9
        time: "2026-02-25T10:16:43+08:00"
      - service: calendar
        action: create_event
        reference: evt_07207652
        duration_seconds: 14
        time: "2026-02-26T11:27:53+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07209735
        duration_seconds: 849
        time: "2026-02-26T17:15:00+08:00"
      - service: notes
        action: save_note
        reference: note_07313592
        duration_seconds: 10
        time: "2026-03-10T17:45:20+08:00"
    calendar:
      events:
      - event_id: evt_06535631
        title: 潘文博休假
        start_time: "2026-03-29T07:00:00+08:00"
        end_time: "2026-03-29T22:00:00+08:00"
        attendees: [panwenbo@banlingchashi.example]
        created_at: "2025-12-10T16:45:13+08:00"
      - event_id: evt_06578756
        title: 顾慧敏请假
        start_time: "2026-03-24T07:00:00+08:00"
        end_time: "2026-03-24T22:00:00+08:00"
        attendees: [guhuimin@banlingchashi.example]
        created_at: "2025-12-15T16:32:19+08:00"
      - event_id: evt_06671912
        title: 于建平休假
        start_time: "2026-03-21T07:00:00+08:00"
        end_time: "2026-03-21T22:00:00+08:00"
        attendees: [yujianping@banlingchashi.example]
        created_at: "2025-12-26T11:18:17+08:00"
      - event_id: evt_06733754
        title: 罗玉珍请假
        start_time: "2026-03-29T07:00:00+08:00"
        end_time: "2026-03-29T22:00:00+08:00"
        attendees: [luoyuzhen@banlingchashi.example]
        created_at: "2026-01-02T15:05:01+08:00"
      - event_id: evt_06828345
        title: 罗玉珍请假
        start_time: "2026-03-21T07:00:00+08:00"
        end_time: "2026-03-21T22:00:00+08:00"
        attendees: [luoyuzhen@banlingchashi.example]
        created_at: "2026-01-13T13:50:39+08:00"
      - event_id: evt_06898405
        title: 潘文博请假
        start_time: "2026-04-10T07:00:00+08:00"
        end_time: "2026-04-10T22:00:00+08:00"
        attendees: [panwenbo@banlingchashi.example]
        created_at: "2026-01-21T16:26:52+08:00"
      - event_id: evt_07019419
        title: 和金伟东的沟通
        start_time: "2026-02-04T16:15:00+08:00"
        end_time: "2026-02-04T16:30:00+08:00"
        attendees: [wanru@banlingchashi.example, jinweidong@banlingchashi.example]
        description: 最近出过一个小状况：封口不严。是何采薇找别的东西时发现的，已经处理好了。关于拼配比例看法不太一致：贾冬梅想多问几个人再说，也有人想先看数据。已经说定，4月10日（周五）的早班改由SB-88954来上。总的来看，在拼配比例上问题比答案多，也算有进展。
        created_at: "2026-02-04T16:35:41+08:00"
      - event_id: evt_07207652
        title: 和白玉珍碰头
        start_time: "2026-02-26T11:00:00+08:00"
        end_time: "2026-02-26T11:15:00+08:00"
        attendees: [wanru@banlingchashi.example, baiyuzhen@banlingchashi.example]
        description: 关于农残检测看法不太一致：贾冬梅想多问几个人再说，也有人记得上个项目里试过类似的办法。为了讲清楚农残检测，贾冬梅现场拿出了一个完整的例子，一下子清楚多了。TRN-76826的讲师把日子改到了4月2日（周四）。贾冬梅调出了逐月的毛利率，有波动，看不出趋势。夏嘉诚也听别人说起：团购订单在缩水。聊了一会儿，没有定论。金伟东最近和郑丹妮聊过农残检测，又多出六个疑问。
        created_at: "2026-02-26T11:27:53+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07139153
        title: 和郑丹妮碰头
        blocks:
        - {type: paragraph, text: 为了帮新同事理解焙火程度，罗月华现场拿出了一份问题清单，大家评价不一。罗月华有点担心：茶仓受潮。其他人倒觉得还好。TRN-38651的讲师把日子改到了3月24日（周二）。多亏夏嘉诚，上周挤出时间帮着定礼盒配色，省了大家不少事。}
        last_updated: "2026-02-18T13:11:33+08:00"
        created_at: "2026-02-18T13:11:33+08:00"
    kb:
      articles:
      - article_id: kb_06464330
        title: 公园路开放日排班规则
        category: operations
        content: 替班只能从排班表的人员名单里找：当天急救证须在有效期内，当天没有请假，每人每天最多一个班，任意两个班之间至少休息8小时。换班一经说定即生效，哪怕表里没改。休息时长照STD-80781规范执行，规范改了就跟着改。
        views: 70
        last_updated: "2025-12-02"
    meeting:
      meetings:
      - meeting_id: MTG-07001294
        topic: 和贾冬梅碰头
        agenda: ""
        host: jiadongmei@banlingchashi.example
        start_time: "2026-02-02T14:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/531499692
        status: ended
        participants:
        - {email: jiadongmei@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-02-02T14:15:00+08:00"
        updated_at: "2026-02-02T14:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07001294-1
          url: https://meet.example/recordings/REC-MTG-07001294-1
          created_at: "2026-02-02T14:30:00+08:00"
          duration_minutes: 7
          summary: 贾冬梅问品鉴会方案以前还有谁做过，罗月华可能清楚。最近碰到过一个问题：纸盒有异味。是金伟东看第二遍时发现的，花了一两个小时才理顺。TRN-70299报名的人太少，不办了。贾冬梅提起上个项目里的情况，当时在直播带货上想得太多，交接反而没顾上。有人顺便吐槽了网店后台，名字差不多的文件夹已经有五个了。把直播带货方面只是推测的地方列了一遍，一共二十条，要紧的有六条。
      - meeting_id: MTG-07025865
        topic: 和张美玲的沟通
        agenda: ""
        host: zhangmeiling@banlingchashi.example
        start_time: "2026-02-05T10:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/531893191
        status: ended
        participants:
        - {email: zhangmeiling@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-02-05T10:30:00+08:00"
        updated_at: "2026-02-05T10:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-07025865-1
          url: https://meet.example/recordings/REC-MTG-07025865-1
          created_at: "2026-02-05T10:45:00+08:00"
          duration_minutes: 10
          summary: 罗清妍调出了近三周的损耗率，略有好转，原因还不好说。罗清妍提起去年秋天的情况，当时在窜货问题上想得太多，交接反而没顾上。已经说定：3月21日（周六）的晚班由顾慧敏替潘文博上。把窜货问题方面只是推测的地方写在了白板上，一共十一条，要紧的有五条。郑丹妮前阵子和张美玲交流过窜货问题，心里踏实了不少。总的来看，在窜货问题上暂时没人想换思路，贾冬梅也是这个感觉。
      - meeting_id: MTG-07209735
        topic: 和张美玲聊了几句
        agenda: ""
        host: zhangmeiling@banlingchashi.example
        start_time: "2026-02-26T17:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/968489723
        status: ended
        participants:
        - {email: zhangmeiling@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-02-26T17:15:00+08:00"
        updated_at: "2026-02-26T17:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07209735-1
          url: https://meet.example/recordings/REC-MTG-07209735-1
          created_at: "2026-02-26T17:30:00+08:00"
          duration_minutes: 12
          summary: 贾冬梅觉得，每次聊起品鉴会，各人讲的其实不是一回事。大家觉得收茶计划的摘要太长，其余部分读着还顺。STD-80781修订了，即日生效，下限改成11小时。上周有个小插曲：茶里混了梗。是郑丹妮看第二遍时发现的，已经处理好了。贾冬梅前几天和夏嘉诚碰过品鉴会，心里踏实了不少。总的来看，在品鉴会上分歧没有原先想的大，何采薇也是这个感觉。
    notes:
      notes:
      - note_id: note_07313592
        title: 和贾冬梅的沟通
        participants: [翁婉如, 贾冬梅]
        content: 贾冬梅梳理了一下毛茶收购价的背景，照顾一下刚接触的同事。郑丹妮补充说，在谈到毛茶收购价，总是绕回同样几个问题。TRN-17766报名的人太少，不办了。关于毛茶收购价争了几句：何采薇想先看清全貌，也有人记得前年试过类似的办法。郑丹妮前几天和金伟东碰过毛茶收购价，又多出两个疑问。
        created_at: "2026-03-10T17:45:20+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-06490873
        workbook_id: WB-06490873
        name: 班次
        A1: 日期
        B1: 早班（07:00-15:00）
        C1: 晚班（15:00-22:00）
        A2: "2026-03-20"
        B2: 于建平
        C2: 沈泽楷
        A3: "2026-03-21"
        B3: 丁永康
        C3: 潘文博
        A4: "2026-03-24"
        B4: 罗玉珍
        C4: 丁永康
        A5: "2026-03-25"
        B5: 潘文博
        C5: 于建平
        A6: "2026-03-28"
        B6: 罗玉珍
        C6: 于建平
        A7: "2026-03-29"
        B7: 丁永康
        C7: 顾慧敏
        A8: "2026-04-01"
        B8: 沈泽楷
        C8: 潘文博
        A9: "2026-04-02"
        B9: 丁永康
        C9: 顾慧敏
        A10: "2026-04-05"
        B10: 潘文博
        C10: 顾慧敏
        A11: "2026-04-06"
        B11: 丁永康
        C11: 沈泽楷
        A12: "2026-04-09"
        B12: 潘文博
        C12: 沈泽楷
        A13: "2026-04-10"
        B13: 潘文博
        C13: 于建平
      - sheet_id: SHT-06490883
        workbook_id: WB-06490873
        name: 人员
        A1: 姓名
        B1: 急救证有效期至
        A2: 丁永康
        B2: "2026-07-13"
        A3: 潘文博
        B3: "2027-06-12"
        A4: 罗玉珍
        B4: "2026-03-30"
        A5: 顾慧敏
        B5: "2026-04-07"
        A6: 沈泽楷
        B6: "2026-06-21"
        A7: 于建平
        B7: "2027-04-28"
      workbooks:
      - workbook_id: WB-06490873
        name: 公园路开放日排班表
        owner: 翁婉如
        last_modified: "2025-12-05T12:25:27+08:00"
        created_at: "2025-12-05T12:25:27+08:00"
    todo:
      tasks:
      - task_id: todo_07198583
        title: 和郑丹妮碰头
        description: 何采薇说，一说到门店陈列，总是绕回同样几个问题。金伟东问品鉴会方案平时都是谁在看，好像每次都不一样。两边都说好了：3月29日（周日）的晚班由沈泽楷替顾慧敏上。何采薇调出了近三周的回款率，除了有一周反常，其余都平稳。聊到最后，在门店陈列上暂时没人想换思路。
        due_date: "2026-02-25"
        status: completed
        priority: medium
        created_at: "2026-02-25T10:16:43+08:00"
    workmail:
      messages:
      - message_id: WMSG-06578758
        from: 丁永康 <dingyongkang@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 提前说一声
        body: |-
          翁婉如，

          我加入了公园路开放日的机动名单，以后我接的班都记在我的编号SB-88954下。

          祝好
          丁永康
        labels: [INBOX]
        is_read: true
        date: "2025-12-15T16:32:19+08:00"
      - message_id: WMSG-06656834
        from: 潘文博 <panwenbo@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          翁婉如好：

          不好意思打扰，还望海涵。

          我4月6日（周一）全天不在。

          非常感谢您的信任。

          感谢！
          潘文博
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T17:25:45+08:00"
      - message_id: WMSG-06672272
        from: 罗玉珍 <luoyuzhen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 证书的事
        body: |-
          翁婉如，您好：

          复训我约到了5月1日（周五），这是最早的一期，到时候才能续证。

          辛苦了
          罗玉珍
        labels: [INBOX]
        is_read: false
        date: "2025-12-26T12:18:01+08:00"
      - message_id: WMSG-06697765
        from: 沈泽楷 <shenzekai@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 提前说一声
        body: |-
          翁婉如，你好！

          先问个好！

          我要参加TRN-70299培训，占一整天，目前定在3月24日（周二）。

          有问题的话随时沟通。

          以上
          沈泽楷
        labels: [INBOX]
        is_read: true
        date: "2025-12-29T11:07:14+08:00"
      - message_id: WMSG-06898405
        from: 沈泽楷 <shenzekai@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          翁婉如，你好！

          希望您近来状态不错。

          我要参加TRN-76826培训，占一整天，目前定在4月3日（周五）。

          以上
          沈泽楷
        labels: [INBOX]
        is_read: true
        date: "2026-01-21T16:26:52+08:00"
      - message_id: WMSG-06904606
        from: 于建平 <yujianping@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          翁婉如，

          不好意思来信打扰，还望海涵。

          我要参加TRN-17766培训，占一整天，目前定在4月2日（周四）。

          非常感谢一直以来的关照。

          谢谢！
          于建平
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T09:40:31+08:00"
      - message_id: WMSG-06950131
        from: 于建平 <yujianping@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 提前说一声
        body: |-
          翁婉如，

          我要参加TRN-38651培训，占一整天，目前定在3月26日（周四）。

          也祝工作顺利。

          谢谢！
          于建平
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T16:08:25+08:00"
      - message_id: WMSG-07001555
        from: 顾慧敏 <guhuimin@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 证书的事
        body: |-
          翁婉如，

          我复训通过了，急救证有效期又延了两年。

          祝身体健康！

          以上
          顾慧敏
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T14:58:27+08:00"
