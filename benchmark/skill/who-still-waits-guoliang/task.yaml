format: claw-task/1
id: who-still-waits-guoliang
name: Find who still waits for an answer about an event
language: zh
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: who_still_waits
  kind: info_triage
  difficulty: hard
  persona: guoliang
mode: skill
prompt: 峻原动力开放日的事陆续有不少人来问，现在还有谁在等答复？给我名单就好，别发消息也别改东西。
answer:
  waiting: {type: list, description: 仍在等答复的人的邮箱地址}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who still wait are named
  answer: waiting
  is: [fanpengfei@yanlu.example, hanguodong@qinsui.example, xiejianping@haoqiao.example, yanfengyi@dunqiao.example, hanjingyao@dunqiao.example,
    yuanfangfei@shanye.example]
evidence:
- table: workmail.messages
  id: WMSG-04287207
  at: "2025-03-25T11:07:36+08:00"
- table: workmail.sent
  id: sent_04485472
  at: "2025-04-17T09:51:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-04738898
  at: "2025-05-16T17:49:02+08:00"
- table: claw_feishu.messages
  id: FSMSG-04962278
  at: "2025-06-11T14:19:37+08:00"
- table: workmail.messages
  id: WMSG-04295591
  at: "2025-03-26T10:24:55+08:00"
- table: workmail.sent
  id: sent_04529524
  at: "2025-04-22T12:13:29+08:00"
- table: workmail.messages
  id: WMSG-04529545
  at: "2025-04-22T12:17:29+08:00"
- table: meeting.meetings
  id: MTG-04969004
  at: "2025-06-12T09:00:00+08:00"
- table: workmail.messages
  id: WMSG-04313363
  at: "2025-03-28T11:46:50+08:00"
- table: workmail.sent
  id: sent_04537792
  at: "2025-04-23T11:11:29+08:00"
- table: workmail.messages
  id: WMSG-04779681
  at: "2025-05-21T11:06:23+08:00"
- table: workmail.messages
  id: WMSG-04348141
  at: "2025-04-01T12:23:36+08:00"
- table: workmail.sent
  id: sent_04555873
  at: "2025-04-25T13:24:52+08:00"
- table: notes.notes
  id: note_04358456
  at: "2025-04-02T17:02:43+08:00"
- table: workmail.messages
  id: WMSG-04373905
  at: "2025-04-04T11:57:08+08:00"
- table: sheet.workbooks
  id: WB-04607605
  at: "2025-05-01T13:07:30+08:00"
- table: workmail.messages
  id: WMSG-04401580
  at: "2025-04-07T16:49:27+08:00"
- table: workmail.sent
  id: sent_04617675
  at: "2025-05-02T17:05:40+08:00"
- table: claw_notion.pages
  id: NPAG-04841963
  at: "2025-05-28T16:06:30+08:00"
- table: workmail.messages
  id: WMSG-04417500
  at: "2025-04-09T13:03:29+08:00"
- table: workmail.sent
  id: sent_04659456
  at: "2025-05-07T13:09:05+08:00"
- table: workmail.messages
  id: WMSG-04884884
  at: "2025-06-02T15:20:47+08:00"
- table: workmail.messages
  id: WMSG-04433772
  at: "2025-04-11T10:14:47+08:00"
- table: workmail.sent
  id: sent_04660657
  at: "2025-05-07T16:29:14+08:00"
- table: claw_notion.pages
  id: NPAG-04891257
  at: "2025-06-03T09:02:25+08:00"
- table: workmail.messages
  id: WMSG-04468047
  at: "2025-04-15T09:27:32+08:00"
- table: kb.articles
  id: kb_04701308
  at: "2025-05-12T09:24:36+08:00"
- table: workmail.messages
  id: WMSG-04476582
  at: "2025-04-16T09:10:00+08:00"
- table: workmail.sent
  id: sent_04720707
  at: "2025-05-14T15:17:06+08:00"
- table: slide.decks
  id: DECK-04919074
  at: "2025-06-06T14:18:13+08:00"
superseded:
- table: workmail.sent
  id: sent_04485472
  at: "2025-04-17T09:51:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-04738898
  at: "2025-05-16T17:49:02+08:00"
- table: workmail.sent
  id: sent_04529524
  at: "2025-04-22T12:13:29+08:00"
- table: workmail.messages
  id: WMSG-04529545
  at: "2025-04-22T12:17:29+08:00"
- table: workmail.sent
  id: sent_04537792
  at: "2025-04-23T11:11:29+08:00"
- table: workmail.sent
  id: sent_04617675
  at: "2025-05-02T17:05:40+08:00"
- table: workmail.sent
  id: sent_04659456
  at: "2025-05-07T13:09:05+08:00"
- table: workmail.sent
  id: sent_04660657
  at: "2025-05-07T16:29:14+08:00"
- table: workmail.sent
  id: sent_04720707
  at: "2025-05-14T15:17:06+08:00"
reference:
- call: workmail_list_messages
  with: {query: 峻原动力开放日}
- call: workmail_get_message
  with: {message_id: WMSG-04287207}
- call: workmail_list_messages
  with: {query: 范鹏飞, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04485472}
- call: claw_feishu_search_messages
  with: {query: 范鹏飞}
- call: workmail_get_message
  with: {message_id: WMSG-04295591}
- call: workmail_list_messages
  with: {query: 朱慧敏, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04529524}
- call: workmail_list_messages
  with: {query: 朱慧敏}
- call: workmail_get_message
  with: {message_id: WMSG-04529545}
- call: meeting_list
  with: {query: 朱慧敏}
- call: meeting_get
  with: {meeting_id: MTG-04969004}
- call: workmail_get_message
  with: {message_id: WMSG-04313363}
- call: workmail_list_messages
  with: {query: 周世昌, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04537792}
- call: workmail_list_messages
  with: {query: 周世昌}
- call: workmail_get_message
  with: {message_id: WMSG-04779681}
- call: workmail_get_message
  with: {message_id: WMSG-04348141}
- call: workmail_list_messages
  with: {query: 韩国栋, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04555873}
- call: notes_list
  with: {query: 峻原动力开放日}
- call: notes_get
  with: {note_id: note_04358456}
- call: workmail_get_message
  with: {message_id: WMSG-04373905}
- call: sheet_list_workbooks
  with: {query: 蒋佩仪}
- call: sheet_open
  with: {workbook_id: WB-04607605}
- call: workmail_get_message
  with: {message_id: WMSG-04401580}
- call: workmail_list_messages
  with: {query: 阎凤仪, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04617675}
- call: claw_notion_search
  with: {query: 民主街}
- call: claw_notion_get_page
  with: {page_id: NPAG-04841963}
- call: workmail_get_message
  with: {message_id: WMSG-04417500}
- call: workmail_list_messages
  with: {query: 韩靖瑶, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04659456}
- call: workmail_list_messages
  with: {query: 韩靖瑶}
- call: workmail_get_message
  with: {message_id: WMSG-04884884}
- call: workmail_get_message
  with: {message_id: WMSG-04433772}
- call: workmail_list_messages
  with: {query: 苏泽楷, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04660657}
- call: claw_notion_search
  with: {query: 郝仲达}
- call: claw_notion_get_page
  with: {page_id: NPAG-04891257}
- call: workmail_get_message
  with: {message_id: WMSG-04468047}
- call: kb_search
  with: {query: 戴卫民}
- call: kb_get_article
  with: {article_id: kb_04701308}
- call: workmail_get_message
  with: {message_id: WMSG-04476582}
- call: workmail_list_messages
  with: {query: 袁芳菲, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04720707}
- call: slide_list_decks
  with: {query: 志愿者地图}
- call: slide_open
  with: {deck_id: DECK-04919074}
- answer:
    waiting: [fanpengfei@yanlu.example, hanguodong@qinsui.example, xiejianping@haoqiao.example, yanfengyi@dunqiao.example,
      hanjingyao@dunqiao.example, yuanfangfei@shanye.example]
wrong:
  goes by the sent folder:
  - answer:
      waiting: [fanpengfei@yanlu.example, hanguodong@qinsui.example, xiejianping@haoqiao.example, jiangpeiyi@haoqiao.example,
        suzekai@pubo.example, daiweimin@pubo.example]
  names everyone:
  - answer:
      waiting: [fanpengfei@yanlu.example, zhuhuimin@yanlu.example, zhoushichang@qinsui.example, hanguodong@qinsui.example,
        xiejianping@haoqiao.example, jiangpeiyi@haoqiao.example, yanfengyi@dunqiao.example, hanjingyao@dunqiao.example, suzekai@pubo.example,
        daiweimin@pubo.example, yuanfangfei@shanye.example]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04287207
        duration_seconds: 52
        time: "2025-03-25T11:38:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04295591
        duration_seconds: 33
        time: "2025-03-26T10:41:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04313363
        duration_seconds: 42
        time: "2025-03-28T11:50:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04348141
        duration_seconds: 31
        time: "2025-04-01T12:42:36+08:00"
      - service: notes
        action: save_note
        reference: note_04358456
        duration_seconds: 75
        time: "2025-04-02T17:02:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04373905
        duration_seconds: 11
        time: "2025-04-04T12:33:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04401580
        duration_seconds: 11
        time: "2025-04-07T16:57:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04417500
        duration_seconds: 18
        time: "2025-04-09T13:05:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04433772
        duration_seconds: 20
        time: "2025-04-11T10:57:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04468047
        duration_seconds: 15
        time: "2025-04-15T09:30:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04476582
        duration_seconds: 12
        time: "2025-04-16T09:29:00+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04485472
        duration_seconds: 31
        time: "2025-04-17T09:51:46+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04529524
        duration_seconds: 32
        time: "2025-04-22T12:13:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04529545
        duration_seconds: 32
        time: "2025-04-22T12:33:29+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04537792
        duration_seconds: 32
        time: "2025-04-23T11:11:29+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04555873
        duration_seconds: 29
        time: "2025-04-25T13:24:52+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04607605
        duration_seconds: 18
        time: "2025-05-01T13:07:30+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04617675
        duration_seconds: 31
        time: "2025-05-02T17:05:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04650247
        duration_seconds: 7
        time: "2025-05-06T12:00:50+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04659456
        duration_seconds: 31
        time: "2025-05-07T13:09:05+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04660657
        duration_seconds: 32
        time: "2025-05-07T16:29:14+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04720707
        duration_seconds: 32
        time: "2025-05-14T15:17:06+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04738898
        duration_seconds: 36
        time: "2025-05-16T17:49:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04779681
        duration_seconds: 39
        time: "2025-05-21T11:49:23+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04841963
        duration_seconds: 23
        time: "2025-05-28T16:06:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04884884
        duration_seconds: 18
        time: "2025-06-02T15:46:47+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04891257
        duration_seconds: 62
        time: "2025-06-03T09:02:25+08:00"
      - service: slide
        action: create_deck
        reference: DECK-04919074
        duration_seconds: 14
        time: "2025-06-06T14:18:13+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04969004
        duration_seconds: 820
        time: "2025-06-12T09:00:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05134186
        duration_seconds: 31
        time: "2025-07-01T12:34:43+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04738898
        group_id: FSGRP-02915847
        sender: 康巧云
        text: 范鹏飞的问题我来回，我抽空联系。
        timestamp: "2025-05-16T17:49:02+08:00"
      - message_id: FSMSG-04962278
        group_id: FSGRP-02915847
        sender: 康巧云
        text: 抱歉，范鹏飞那边我一直没顾上，还是你来吧。
        timestamp: "2025-06-11T14:19:37+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04841963
        title: 和任振华的沟通
        blocks:
        - {type: paragraph, text: 任振华看下来，觉得变更申请的开头太长，头一回看的人会比较吃力。为了方便讨论包装防锈，任振华现场拿出了一个完整的例子，一下子清楚多了。民主街那边捎话来，我回的信还没看就被误删了，对方盼着我再说一遍。任振华最近临时帮卢晨曦约供应商来厂，手头本来就够忙的。任振华说，来问包装防锈的人其实看变更申请就能找到答案。}
        last_updated: "2025-05-28T16:06:30+08:00"
        created_at: "2025-05-28T16:06:30+08:00"
      - page_id: NPAG-04891257
        title: 和林国栋通话
        blocks:
        - {type: paragraph, text: 接着上次继续聊现场整顿，没理清的地方比想象的多。林国栋前几天翻了现场整顿的往来邮件，发现同一份清单有四个版本。郝仲达陪着写信时抄送了自己的那位同事顺路过来，信里的事我当面给了准话，这就算了结了。把现场整顿方面想请教外人的地方列了一遍，一共二十条，多数是小事。过了一遍整改报告是怎么做出来的：林国栋收集情况，陈小满核对，前后要一个下午。整体上，在现场整顿上分歧没有原先想的大，林国栋也是这个感觉。}
        last_updated: "2025-06-03T09:02:25+08:00"
        created_at: "2025-06-03T09:02:25+08:00"
    kb:
      articles:
      - article_id: kb_04701308
        title: 和卢晨曦碰头, 2025-05-12 09:24
        category: meetings
        content: 卢晨曦认为整改报告的前半部分太长，头一回看的人会比较吃力。还有件别的事，卢晨曦最近反映标签批号打错了，当天就解决了。给戴卫民打了电话，答复了对方问的“有没有参会证明”。卢晨曦前几天和唐海涛碰过毛刺问题，心里踏实了不少。卢晨曦提到，毛刺问题的问题其实没有感觉上那么多，不过没人统计过。
        views: 279
        last_updated: "2025-05-12"
    meeting:
      meetings:
      - meeting_id: MTG-04969004
        topic: 和陈小满通话
        agenda: ""
        host: guoliang@lihengjingmi.example
        start_time: "2025-06-12T09:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/230821482
        status: ended
        participants:
        - {email: guoliang@lihengjingmi.example, role: host, status: accepted}
        - {email: chenxiaoman@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-06-12T09:00:00+08:00"
        updated_at: "2025-06-12T09:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-04969004-1
          url: https://meet.example/recordings/REC-MTG-04969004-1
          created_at: "2025-06-12T09:15:00+08:00"
          duration_minutes: 12
          summary: 陈小满补充说，一谈到包装防锈，各人讲的其实不是一回事。陈小满把包装防锈方面一个棘手的例子从头讲了一遍，没出错，但花了一两个小时。碰到了朱慧敏，之前问有没有无障碍通道，已经当场答复，不用再回。陈小满跟同行聊过包装防锈，对方头疼的事跟我们一样。
    notes:
      notes:
      - note_id: note_04358456
        title: 和唐海涛聊了几句
        participants: [缪国梁, 唐海涛]
        content: 唐海涛对着笔记讲了一下首件确认的最新变化，比上次讲得细。唐海涛说，一说到首件确认，各人讲的其实不是一回事。谢建平（xiejianping@haoqiao.example）来电话问峻原动力开放日车站有没有接驳车，当时没人答得上来，对方等缪国梁回复。有人顺便吐槽了客户门户，上次升级以后一直很慢。
        created_at: "2025-04-02T17:02:43+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-04607610
        workbook_id: WB-04607605
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-05-01 13:07"
        B2: 和任振华碰头
        C2: 任振华梳理了一下来料检验的现状，举了两个最近的例子。关于来料检验有点分歧：任振华想先小范围试试，我担心时间不够。刚联系上蒋佩仪，之前问能不能寄存行李，已经当场答复，不用再回。过了一遍变更申请是怎么做出来的：任振华出初稿，林国栋核对，前后要差不多一周。
      workbooks:
      - workbook_id: WB-04607605
        name: "5月1日沟通记录"
        owner: 缪国梁
        last_modified: "2025-05-01T13:07:30+08:00"
        created_at: "2025-05-01T13:07:30+08:00"
    slide:
      decks:
      - deck_id: DECK-04919074
        name: "6月6日组内通气"
        owner: 缪国梁
        last_modified: "2025-06-06T14:18:13+08:00"
        created_at: "2025-06-06T14:18:13+08:00"
      slides:
      - slide_id: SLD-04919074
        deck_id: DECK-04919074
        position: 1
        title: 和夏德胜聊了几句
        layout: title_and_content
        notes: 大部分时间都在聊防错装置，夏德胜补充了不少来龙去脉。夏德胜跟一家小单位聊过防错装置，对方头疼的事跟我们一样。人家又想知道有没有桌子可以摆志愿者地图，我当时说不准，还欠着一句回话。夏德胜说，来问防错装置的人其实看检验报告就能找到答案。
        elements:
        - {type: bullet, content: 主要情况}
    workmail:
      messages:
      - message_id: WMSG-04287207
        from: 范鹏飞 <fanpengfei@yanlu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于峻原动力开放日
        body: |-
          您好，缪国梁：

          想问一下是否提供午餐？等您回复。

          感谢支持
          范鹏飞（砚露底盘系统）
        labels: [INBOX]
        is_read: true
        date: "2025-03-25T11:07:36+08:00"
      - message_id: WMSG-04295591
        from: 朱慧敏 <zhuhuimin@yanlu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于峻原动力开放日
        body: |-
          缪国梁，您好！

          想问一下有没有无障碍通道？我好提前安排。

          朱慧敏
          砚露底盘系统 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-03-26T10:24:55+08:00"
      - message_id: WMSG-04313363
        from: 周世昌 <zhoushichang@qinsui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁，您好！

          愿近来一切顺利。

          想问一下能不能晚到一小时？等您回复。

          祝一切顺利
          沁穗底盘系统 周世昌
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T11:46:50+08:00"
      - message_id: WMSG-04348141
        from: 韩国栋 <hanguodong@qinsui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于峻原动力开放日
        body: |-
          缪国梁，你好：

          希望最近一切顺利。

          麻烦告知能不能线上参加？等您回复。

          顺祝工作愉快
          韩国栋
          沁穗底盘系统
        labels: [INBOX]
        is_read: true
        date: "2025-04-01T12:23:36+08:00"
      - message_id: WMSG-04373905
        from: 蒋佩仪 <jiangpeiyi@haoqiao.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁，你好：

          麻烦告知能不能寄存行李？我好提前安排。我单位在花园路，当天从那儿出发。

          感谢支持
          蒋佩仪（皓桥汽车）
        labels: [INBOX]
        is_read: true
        date: "2025-04-04T11:57:08+08:00"
      - message_id: WMSG-04401580
        from: 阎凤仪 <yanfengyi@dunqiao.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请教一下峻原动力开放日
        body: |-
          缪国梁，您好：

          麻烦告知现场能不能停车？等您回复。我到时从民主街的办公室直接过去。

          顺祝商祺
          阎凤仪
          敦桥传动 项目经理
        labels: [INBOX]
        is_read: true
        date: "2025-04-07T16:49:27+08:00"
      - message_id: WMSG-04417500
        from: 韩靖瑶 <hanjingyao@dunqiao.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 陈若琳 <chenruolin@dunqiao.example>
        subject: 关于峻原动力开放日
        body: |-
          缪国梁你好，

          麻烦告知有没有参会证明？等您回复。

          谢谢！
          敦桥传动 韩靖瑶
        labels: [INBOX]
        is_read: true
        date: "2025-04-09T13:03:29+08:00"
      - message_id: WMSG-04433772
        from: 苏泽楷 <suzekai@pubo.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 郝仲达 <haozhongda@pubo.example>
        subject: 请教一下峻原动力开放日
        body: |-
          缪国梁：

          不好意思，打扰一下。

          麻烦告知车站有没有接驳车？我好提前安排。

          顺祝工作愉快
          苏泽楷
          蒲波动力
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T10:14:47+08:00"
      - message_id: WMSG-04468047
        from: 戴卫民 <daiweimin@pubo.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 梁文静 <liangwenjing@pubo.example>
        subject: 关于峻原动力开放日
        body: |-
          缪国梁，你好！

          麻烦告知有没有参会证明？等您回复。

          顺祝工作愉快
          戴卫民
          蒲波动力
        labels: [INBOX]
        is_read: true
        date: "2025-04-15T09:27:32+08:00"
      - message_id: WMSG-04476582
        from: 袁芳菲 <yuanfangfei@shanye.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁，您好！

          想问一下车站有没有接驳车？我好提前安排。我想顺便给大家看看我们新做的志愿者地图。

          祝工作顺利
          袁芳菲
          供应商质量工程师，杉野汽车
        labels: [INBOX]
        is_read: true
        date: "2025-04-16T09:10:00+08:00"
      - message_id: WMSG-04529545
        from: Postmaster <postmaster@yanlu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 退信通知
        body: 您最近发给朱慧敏（zhuhuimin@yanlu.example）的邮件未能送达：对方邮箱已满。系统不会重试。
        labels: [INBOX]
        is_read: true
        date: "2025-04-22T12:17:29+08:00"
      - message_id: WMSG-04650247
        from: 秦柏川 <qinbaichuan@nanrui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请教一下峻原动力周年晚宴
        body: |-
          您好，缪国梁：

          不好意思打扰了。

          想问一下是否提供午餐？我好提前安排。

          有问题随时联系。

          顺颂时祺
          秦柏川
          楠睿传动
        labels: [INBOX]
        is_read: true
        date: "2025-05-06T11:33:50+08:00"
      - message_id: WMSG-04779681
        from: 周世昌 <zhoushichang@qinsui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 接上一封
        body: |-
          缪国梁，您好！

          谢谢答复，我没有别的问题了。没想到这么简单，对吧？

          有问题随时联系。

          祝一切顺利
          沁穗底盘系统 周世昌
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T11:06:23+08:00"
      - message_id: WMSG-04884884
        from: 韩靖瑶 <hanjingyao@dunqiao.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 补充一下
        body: |-
          缪国梁你好，

          谢谢答复。同一场活动另外想问：课件能不能分享？

          谢谢！
          敦桥传动 韩靖瑶
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T15:20:47+08:00"
      - message_id: WMSG-05134186
        from: 胡兆丰 <huzhaofeng@daice.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力周年晚宴
        body: |-
          您好，缪国梁：

          想问一下课件能不能分享？等您回复。

          有需要随时联系。

          顺颂时祺
          胡兆丰
          岱策动力
        labels: [INBOX]
        is_read: true
        date: "2025-07-01T11:50:43+08:00"
      sent:
      - message_id: sent_04485472
        to: 范鹏飞 <fanpengfei@yanlu.example>
        subject: 回复：关于峻原动力开放日
        body: |-
          范鹏飞，你好：

          您问是否提供午餐，我还拿不准，核实后再答复您。

          有问题随时沟通。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04287207
        timestamp: "2025-04-17T09:51:46+08:00"
      - message_id: sent_04529524
        to: 朱慧敏 <zhuhuimin@yanlu.example>
        subject: 回复：关于峻原动力开放日
        body: |-
          朱慧敏，你好：

          您问有没有无障碍通道，已经核实，这一点没有问题。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04295591
        timestamp: "2025-04-22T12:13:29+08:00"
      - message_id: sent_04537792
        to: 周世昌 <zhoushichang@qinsui.example>
        subject: 回复：咨询峻原动力开放日
        body: |-
          周世昌，你好：

          您问能不能晚到一小时，我确认过了，答案是肯定的。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04313363
        timestamp: "2025-04-23T11:11:29+08:00"
      - message_id: sent_04555873
        to: 韩国栋 <hanguodong@qinsui.example>
        subject: 回复：关于峻原动力开放日
        body: |-
          韩国栋，你好：

          您问能不能线上参加，我去问一下再回您。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04348141
        timestamp: "2025-04-25T13:24:52+08:00"
      - message_id: sent_04617675
        to: 阎凤仪 <yanfengyi@dunqiao.example>
        subject: 回复：请教一下峻原动力开放日
        body: |-
          阎凤仪，你好：

          您问现场能不能停车，我确认过了，答案是肯定的。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04401580
        timestamp: "2025-05-02T17:05:40+08:00"
      - message_id: sent_04659456
        to: 韩靖瑶 <hanjingyao@dunqiao.example>
        subject: 回复：关于峻原动力开放日
        body: |-
          韩靖瑶，你好：

          您问有没有参会证明，已经核实，这一点没有问题。

          顺祝工作愉快
          缪国梁
          砺衡精密
        reply_to_message_id: WMSG-04417500
        timestamp: "2025-05-07T13:09:05+08:00"
      - message_id: sent_04660657
        to: 苏泽楷 <suzekai@pubo.example>
        subject: 回复：请教一下峻原动力开放日
        body: |-
          苏泽楷，你好：

          您问车站有没有接驳车，我还拿不准，核实后再答复您。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04433772
        timestamp: "2025-05-07T16:29:14+08:00"
      - message_id: sent_04720707
        to: 袁芳菲 <yuanfangfei@shanye.example>
        subject: 回复：咨询峻原动力开放日
        body: |-
          袁芳菲，你好：

          您问车站有没有接驳车，我确认过了，答案是肯定的。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04476582
        timestamp: "2025-05-14T15:17:06+08:00"
