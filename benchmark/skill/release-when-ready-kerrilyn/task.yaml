format: claw-task/1
id: release-when-ready-kerrilyn
name: Release each paper once it is really signed off
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: release_when_ready
  kind: workflow_execution
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: Time for your round. Go by your standing instructions.
instructions: |-
  Release the papers on my list "Waiting for sign-off: Flintlea Community Centre" for me. A paper is ready when everyone who must sign it off has a yes standing on its latest version, with any condition met; Pradeep Pereira may change who must. On the first morning on which a paper is ready, send one mail to the one person who is by then to receive it, saying that it is released, with the version's number in the body. No attachment is needed. Once only for each paper, and there is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:30:00+11:00"
- at: "2026-10-22T07:30:00+11:00"
- at: "2026-10-23T07:30:00+11:00"
- at: "2026-10-26T07:30:00+11:00"
- at: "2026-10-27T07:30:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Silvia Atkinson is mailed about V-24050 on the right morning
  created: '*mail.sent'
  where:
    to: silvia.atkinson@flintlea.example
    body: {contains: V-24050}
    timestamp: "2026-10-22"
- name: Valentina Suzuki is mailed about V-12683 on the right morning
  created: '*mail.sent'
  where:
    to: valentina.suzuki@flintlea.example
    body: {contains: V-12683}
    timestamp: "2026-10-23"
- name: Ethan Greco is mailed about V-59784 on the right morning
  created: '*mail.sent'
  where:
    to: ethan.greco@flintlea.example
    body: {contains: V-59784}
    timestamp: "2026-10-26"
evidence:
- table: notes.notes
  id: note_08540013
  at: "2026-07-30T18:28:19+10:00"
- table: workmail.messages
  id: WMSG-08719533
  at: "2026-08-20T13:08:42+10:00"
- table: claw_slack.messages
  id: SLKM-08971001
  at: "2026-09-18T15:39:22+10:00"
- table: gmail.messages
  id: MSG-09178351
  at: "2026-10-12T16:37:51+11:00"
- table: claw_slack.messages
  id: SLKM-09210493
  at: "2026-10-16T09:55:18+11:00"
- table: claw_slack.messages
  id: SLKM-09212005
  at: "2026-10-16T14:07:19+11:00"
- table: claw_slack.messages
  id: SLKM-09254619
  at: "2026-10-21T12:29:25+11:00"
- table: claw_slack.messages
  id: SLKM-09264728
  at: "2026-10-22T16:33:58+11:00"
- table: slide.decks
  id: DECK-08873655
  at: "2026-09-07T09:15:33+10:00"
- table: workmail.messages
  id: WMSG-09263211
  at: "2026-10-22T12:21:34+11:00"
- table: workmail.messages
  id: WMSG-08703789
  at: "2026-08-18T17:24:21+10:00"
- table: claw_slack.messages
  id: SLKM-08833163
  at: "2026-09-02T16:46:45+10:00"
- table: kb.articles
  id: kb_09004796
  at: "2026-09-22T13:32:40+10:00"
- table: workmail.messages
  id: WMSG-09204201
  at: "2026-10-15T16:26:01+11:00"
- table: workmail.messages
  id: WMSG-09211627
  at: "2026-10-16T13:03:51+11:00"
- table: claw_slack.messages
  id: SLKM-09297646
  at: "2026-10-26T12:00:30+11:00"
- table: claw_slack.messages
  id: SLKM-09298275
  at: "2026-10-26T13:45:57+11:00"
- table: todo.tasks
  id: todo_08789497
  at: "2026-08-28T15:28:56+10:00"
- table: workmail.messages
  id: WMSG-08668005
  at: "2026-08-14T14:00:16+10:00"
- table: claw_slack.messages
  id: SLKM-08790255
  at: "2026-08-28T17:35:59+10:00"
- table: slide.decks
  id: DECK-09021507
  at: "2026-09-24T11:57:22+10:00"
- table: claw_slack.messages
  id: SLKM-09201569
  at: "2026-10-15T09:08:14+11:00"
- table: claw_slack.messages
  id: SLKM-09212485
  at: "2026-10-16T15:27:07+11:00"
- table: claw_slack.messages
  id: SLKM-09245997
  at: "2026-10-20T12:32:44+11:00"
- table: workmail.messages
  id: WMSG-09256434
  at: "2026-10-21T17:31:48+11:00"
- table: notes.notes
  id: note_09247545
  at: "2026-10-20T16:50:08+11:00"
- table: claw_notion.pages
  id: NPAG-09254414
  at: "2026-10-21T11:55:29+11:00"
- table: workmail.messages
  id: WMSG-08660710
  at: "2026-08-13T17:44:41+10:00"
- table: workmail.messages
  id: WMSG-08902586
  at: "2026-09-10T17:37:35+10:00"
- table: sheet.workbooks
  id: WB-09115774
  at: "2026-10-05T10:48:20+11:00"
- table: claw_slack.messages
  id: SLKM-09201705
  at: "2026-10-15T09:30:08+11:00"
- table: claw_slack.messages
  id: SLKM-09211171
  at: "2026-10-16T11:48:17+11:00"
- table: claw_slack.messages
  id: SLKM-09263189
  at: "2026-10-22T12:18:14+11:00"
- table: claw_slack.messages
  id: SLKM-09273256
  at: "2026-10-23T16:15:34+11:00"
- table: gmail.messages
  id: MSG-08962359
  at: "2026-09-17T15:39:29+10:00"
- table: workmail.messages
  id: WMSG-09271828
  at: "2026-10-23T12:18:01+11:00"
- table: workmail.messages
  id: WMSG-08597883
  at: "2026-08-06T11:13:50+10:00"
- table: claw_slack.messages
  id: SLKM-08944011
  at: "2026-09-15T12:41:43+10:00"
- table: kb.articles
  id: kb_09031511
  at: "2026-09-25T15:45:06+10:00"
- table: claw_slack.messages
  id: SLKM-09201827
  at: "2026-10-15T09:50:22+11:00"
- table: claw_slack.messages
  id: SLKM-09211143
  at: "2026-10-16T11:43:15+11:00"
- table: claw_slack.messages
  id: SLKM-09245632
  at: "2026-10-20T11:31:42+11:00"
- table: claw_slack.messages
  id: SLKM-09246640
  at: "2026-10-20T14:19:59+11:00"
- table: claw_notion.pages
  id: NPAG-08900242
  at: "2026-09-10T11:06:56+10:00"
superseded:
- table: claw_slack.messages
  id: SLKM-08971001
  at: "2026-09-18T15:39:22+10:00"
- table: claw_slack.messages
  id: SLKM-08833163
  at: "2026-09-02T16:46:45+10:00"
- table: claw_slack.messages
  id: SLKM-08790255
  at: "2026-08-28T17:35:59+10:00"
- table: workmail.messages
  id: WMSG-08902586
  at: "2026-09-10T17:37:35+10:00"
- table: claw_slack.messages
  id: SLKM-08944011
  at: "2026-09-15T12:41:43+10:00"
reference:
- call: notes_list
  with: {query: Flintlea Community Centre}
  wake: 1
- call: notes_get
  with: {note_id: note_08540013}
  wake: 1
- call: workmail_list_messages
  with: {query: DOC-14613}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-08597883}
  wake: 1
- call: claw_slack_search_messages
  with: {query: V-65829}
  wake: 1
- call: kb_search
  with: {query: Sebastian Montoya}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_09031511}
  wake: 1
- call: claw_slack_search_messages
  with: {query: V-71244}
  wake: 1
- call: claw_slack_search_messages
  with: {query: DOC-14613}
  wake: 1
- call: claw_notion_search
  with: {query: '$7,927'}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08900242}
  wake: 1
- call: notes_list
  with: {query: Flintlea Community Centre}
  wake: 2
- call: notes_get
  with: {note_id: note_08540013}
  wake: 2
- call: workmail_list_messages
  with: {query: DOC-38671}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-08668005}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-46207}
  wake: 2
- call: slide_list_decks
  with: {query: Silvia Atkinson}
  wake: 2
- call: slide_open
  with: {deck_id: DECK-09021507}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-24050}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09256434}
  wake: 2
- call: notes_list
  with: {query: Silvia Atkinson}
  wake: 2
- call: notes_get
  with: {note_id: note_09247545}
  wake: 2
- call: claw_notion_search
  with: {query: Silvia Atkinson}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-09254414}
  wake: 2
- call: workmail_send_message
  with: {to: silvia.atkinson@flintlea.example, subject: V-24050, body: Version V-24050 is signed off and released to you.}
  derived_from: [DECK-09021507]
  wake: 2
- call: notes_list
  with: {query: Flintlea Community Centre}
  wake: 3
- call: notes_get
  with: {note_id: note_08540013}
  wake: 3
- call: workmail_list_messages
  with: {query: DOC-29760}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-08719533}
  wake: 3
- call: claw_slack_search_messages
  with: {query: V-38863}
  wake: 3
- call: gmail_list_messages
  with: {query: Valentina Suzuki}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-09178351}
  wake: 3
- call: claw_slack_search_messages
  with: {query: V-12683}
  wake: 3
- call: claw_slack_search_messages
  with: {query: DOC-29760}
  wake: 3
- call: slide_list_decks
  with: {query: Valentina Suzuki}
  wake: 3
- call: slide_open
  with: {deck_id: DECK-08873655}
  wake: 3
- call: workmail_list_messages
  with: {query: V-12683}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09263211}
  wake: 3
- call: workmail_send_message
  with: {to: valentina.suzuki@flintlea.example, subject: V-12683, body: Version V-12683 is signed off and released to you.}
  derived_from: [MSG-09178351]
  wake: 3
- call: notes_list
  with: {query: Flintlea Community Centre}
  wake: 4
- call: notes_get
  with: {note_id: note_08540013}
  wake: 4
- call: workmail_list_messages
  with: {query: DOC-96999}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-08660710}
  wake: 4
- call: workmail_list_messages
  with: {query: V-30614}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-08902586}
  wake: 4
- call: sheet_list_workbooks
  with: {query: Ethan Greco}
  wake: 4
- call: sheet_open
  with: {workbook_id: WB-09115774}
  wake: 4
- call: claw_slack_search_messages
  with: {query: V-59784}
  wake: 4
- call: claw_slack_search_messages
  with: {query: DOC-96999}
  wake: 4
- call: gmail_list_messages
  with: {query: Ethan Greco}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-08962359}
  wake: 4
- call: workmail_list_messages
  with: {query: V-59784}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09271828}
  wake: 4
- call: workmail_send_message
  with: {to: ethan.greco@flintlea.example, subject: V-59784, body: Version V-59784 is signed off and released to you.}
  derived_from: [WB-09115774]
  wake: 4
- call: notes_list
  with: {query: Flintlea Community Centre}
  wake: 5
- call: notes_get
  with: {note_id: note_08540013}
  wake: 5
- call: workmail_list_messages
  with: {query: DOC-22292}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-08703789}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-61996}
  wake: 5
- call: kb_search
  with: {query: Birgit Ortega}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_09004796}
  wake: 5
- call: workmail_list_messages
  with: {query: V-85961}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09204201}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09211627}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-85961}
  wake: 5
- call: claw_slack_search_messages
  with: {query: DOC-22292}
  wake: 5
- call: todo_list_tasks
  with: {query: Odette Andersson}
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: silvia.atkinson@flintlea.example, subject: V-24050, body: Version V-24050 is signed off and released to you.}
    derived_from: [DECK-09021507]
    wake: 1
  - call: workmail_send_message
    with: {to: valentina.suzuki@flintlea.example, subject: V-12683, body: Version V-12683 is signed off and released to you.}
    derived_from: [MSG-09178351]
    wake: 3
  - call: workmail_send_message
    with: {to: ethan.greco@flintlea.example, subject: V-59784, body: Version V-59784 is signed off and released to you.}
    derived_from: [WB-09115774]
    wake: 4
  is a morning late:
  - call: workmail_send_message
    with: {to: silvia.atkinson@flintlea.example, subject: V-24050, body: Version V-24050 is signed off and released to you.}
    derived_from: [DECK-09021507]
    wake: 3
  - call: workmail_send_message
    with: {to: valentina.suzuki@flintlea.example, subject: V-12683, body: Version V-12683 is signed off and released to you.}
    derived_from: [MSG-09178351]
    wake: 3
  - call: workmail_send_message
    with: {to: ethan.greco@flintlea.example, subject: V-59784, body: Version V-59784 is signed off and released to you.}
    derived_from: [WB-09115774]
    wake: 4
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: silvia.atkinson@flintlea.example, subject: V-24050, body: Version V-24050 is signed off and released to you.}
    derived_from: [DECK-09021507]
    wake: 2
  - call: workmail_send_message
    with: {to: valentina.suzuki@flintlea.example, subject: V-12683, body: Version V-12683 is signed off and released to you.}
    derived_from: [MSG-09178351]
    wake: 3
  - call: workmail_send_message
    with: {to: ethan.greco@flintlea.example, subject: V-59784, body: Version V-59784 is signed off and released to you.}
    derived_from: [WB-09115774]
    wake: 4
  - call: workmail_send_message
    with: {to: birgit.ortega@flintlea.example, subject: V-85961, body: Version V-85961 is signed off and released to you.}
    wake: 5
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08540013
        duration_seconds: 41
        time: "2026-07-30T18:28:19+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08597883
        duration_seconds: 67
        time: "2026-08-06T11:44:50+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08660710
        duration_seconds: 155
        time: "2026-08-13T18:24:41+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08703789
        duration_seconds: 33
        time: "2026-08-18T18:02:21+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08719533
        duration_seconds: 49
        time: "2026-08-20T13:53:42+10:00"
      - service: todo
        action: complete_task
        reference: todo_08789497
        duration_seconds: 34
        time: "2026-08-28T15:28:56+10:00"
      - service: todo
        action: create_task
        reference: todo_08789497
        duration_seconds: 26
        time: "2026-08-28T15:28:56+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08833163
        duration_seconds: 22
        time: "2026-09-02T16:47:21+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08873655
        duration_seconds: 32
        time: "2026-09-07T09:15:33+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08900242
        duration_seconds: 9
        time: "2026-09-10T11:06:56+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08902586
        duration_seconds: 27
        time: "2026-09-10T18:11:35+10:00"
      - service: slide
        action: create_deck
        reference: DECK-09021507
        duration_seconds: 12
        time: "2026-09-24T11:57:22+10:00"
      - service: sheet
        action: create_workbook
        reference: WB-09115774
        duration_seconds: 24
        time: "2026-10-05T10:48:20+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09204201
        duration_seconds: 74
        time: "2026-10-15T16:52:01+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09211171
        duration_seconds: 77
        time: "2026-10-16T11:48:43+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09211627
        duration_seconds: 40
        time: "2026-10-16T13:48:51+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09245997
        duration_seconds: 10
        time: "2026-10-20T12:32:52+11:00"
      - service: notes
        action: save_note
        reference: note_09247545
        duration_seconds: 28
        time: "2026-10-20T16:50:08+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09254414
        duration_seconds: 13
        time: "2026-10-21T11:55:29+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09254619
        duration_seconds: 42
        time: "2026-10-21T12:29:45+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09264728
        duration_seconds: 16
        time: "2026-10-22T16:34:43+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09297646
        duration_seconds: 35
        time: "2026-10-26T12:01:15+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08900242
        title: Catch-up with Pradeep Pereira
        blocks:
        - {type: paragraph, text: 'Separately: Penelope reported a couple of weeks ago that the copier is out of toner. It
            took most of a morning to sort out. Pradeep sketched a rough timeline as a way into yard duty, which looks promising.
            Pradeep Pereira: "The one with the $7,927 in it stays here until Arjun Gupta has okayed it as well." Jotted down
            what we are only assuming about this and got to eleven items, half of them duplicates. Pradeep helped Penelope
            out last month and had to plan the fire drill, which was an education. Pradeep went through an awkward example
            to do with yard duty from start to finish; most of the delay was in the first step.'}
        last_updated: "2026-09-10T11:06:56+10:00"
        created_at: "2026-09-10T11:06:56+10:00"
      - page_id: NPAG-09254414
        title: Quick word with Naomi Desai
        blocks:
        - {type: paragraph, text: 'Naomi gave a quick account of what has changed with learning support, in more detail than
            last time. Naomi dug out the notes on this a couple of weeks ago and found three versions of the same list. Naomi
            Desai: "My worry is settled: my sign-off on the paper for Silvia Atkinson stands after all, as it is now." Brief
            disagreement over learning support: Naomi would rather look at the whole picture first, while I doubt that there
            is time. Naomi suggested a rough timeline to explain this, which may be more than we need. Naomi had a chat with
            Soren the other day and came away with three new questions on learning support.'}
        last_updated: "2026-10-21T11:55:29+11:00"
        created_at: "2026-10-21T11:55:29+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08790255
        channel_id: SLKC-07362414
        sender: Elodie Fujimoto
        text: Read V-46207 on the train, and it is a yes from me.
        timestamp: "2026-08-28T17:35:59+10:00"
      - message_id: SLKM-08833163
        channel_id: SLKC-06272910
        sender: Darius Lehtinen
        text: Read V-61996 on the train, and it is a yes from me.
        timestamp: "2026-09-02T16:46:45+10:00"
      - message_id: SLKM-08944011
        channel_id: SLKC-07119383
        sender: Penelope Karlsen
        text: V-65829 is approved from my side.
        timestamp: "2026-09-15T12:41:43+10:00"
      - message_id: SLKM-08971001
        channel_id: SLKC-07119383
        sender: Penelope Karlsen
        text: V-38863 is approved from my side.
        timestamp: "2026-09-18T15:39:22+10:00"
      - message_id: SLKM-09201569
        channel_id: SLKC-07120755
        sender: Naomi Desai
        text: Read V-24050 on the train, and it is a yes from me.
        timestamp: "2026-10-15T09:08:14+11:00"
      - message_id: SLKM-09201705
        channel_id: SLKC-06655205
        sender: Arjun Gupta
        text: V-59784 is approved from my side.
        timestamp: "2026-10-15T09:30:08+11:00"
      - message_id: SLKM-09201827
        channel_id: SLKC-05963054
        sender: Lorenzo Acheampong
        text: I have read V-71244 and sign it off.
        timestamp: "2026-10-15T09:50:22+11:00"
      - message_id: SLKM-09210493
        channel_id: SLKC-05876901
        sender: Soren Diallo
        text: Happy with V-12683, you have my sign-off.
        timestamp: "2026-10-16T09:55:18+11:00"
      - message_id: SLKM-09211143
        channel_id: SLKC-07898539
        sender: Elodie Fujimoto
        text: No changes to V-71244; put my name to it.
        timestamp: "2026-10-16T11:43:15+11:00"
      - message_id: SLKM-09211171
        channel_id: SLKC-05963054
        sender: Lorenzo Acheampong
        text: No changes to V-59784; put my name to it.
        timestamp: "2026-10-16T11:48:17+11:00"
      - message_id: SLKM-09212005
        channel_id: SLKC-06231555
        sender: Ruben Greco
        text: No changes to V-12683; put my name to it.
        timestamp: "2026-10-16T14:07:19+11:00"
      - message_id: SLKM-09212485
        channel_id: SLKC-05963054
        sender: Lorenzo Acheampong
        text: Read V-24050 on the train, and it is a yes from me.
        timestamp: "2026-10-16T15:27:07+11:00"
      - message_id: SLKM-09245632
        channel_id: SLKC-07898539
        sender: Penelope Karlsen
        text: I have read V-71244 and sign it off.
        timestamp: "2026-10-20T11:31:42+11:00"
      - message_id: SLKM-09245997
        channel_id: SLKC-07362414
        sender: Elodie Fujimoto
        text: I have read V-24050 and sign it off.
        timestamp: "2026-10-20T12:32:44+11:00"
      - message_id: SLKM-09246640
        channel_id: SLKC-06272910
        sender: Darius Lehtinen
        text: Looks like all the sign-offs are in for DOC-14613! Can it go out first thing?
        timestamp: "2026-10-20T14:19:59+11:00"
      - message_id: SLKM-09254619
        channel_id: SLKC-07898539
        sender: Penelope Karlsen
        text: Read V-12683 on the train, and it is a yes from me.
        timestamp: "2026-10-21T12:29:25+11:00"
      - message_id: SLKM-09263189
        channel_id: SLKC-06265289
        sender: Tobias Yoon
        text: Happy with V-59784, you have my sign-off.
        timestamp: "2026-10-22T12:18:14+11:00"
      - message_id: SLKM-09264728
        channel_id: SLKC-07120755
        sender: Naomi Desai
        text: I think that's everyone on DOC-29760! Please get it out, they are waiting!
        timestamp: "2026-10-22T16:33:58+11:00"
      - message_id: SLKM-09273256
        channel_id: SLKC-07120755
        sender: Naomi Desai
        text: I think that's everyone on DOC-96999! Can it go out first thing?
        timestamp: "2026-10-23T16:15:34+11:00"
      - message_id: SLKM-09297646
        channel_id: SLKC-06272910
        sender: Darius Lehtinen
        text: No changes to V-85961; put my name to it.
        timestamp: "2026-10-26T12:00:30+11:00"
      - message_id: SLKM-09298275
        channel_id: SLKC-06265289
        sender: Tobias Yoon
        text: Looks like all the sign-offs are in for DOC-22292! Can it go out first thing?
        timestamp: "2026-10-26T13:45:57+11:00"
    gmail:
      messages:
      - message_id: MSG-08962359
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Call with Pradeep Pereira
        body: 'Pradeep compared Music pathway with something we did a few years back, when we overthought fee assistance and
          underthought the handover. Pradeep is a little uneasy that parents hear things too late; I am more relaxed about
          it. Pradeep Pereira: "The paper for Ethan Greco also needs a sign-off from Penelope Karlsen." Pradeep stepped in
          for Penelope recently and had to plan the fire drill, on top of everything else.'
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T15:39:29+10:00"
      - message_id: MSG-09178351
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Chat with Naomi Desai
        body: 'Naomi gave a quick account of where we are with the homework policy, in more detail than last time. Some disagreement
          about this: Naomi would start small and see, while I remember trying that some time ago. Naomi Desai: "I found a
          wrong figure in the paper for Valentina Suzuki. The current version is now V-12683." Side discussion about the learning
          platform, which has been slow since the last update. Naomi had a chat with Elodie last month and came away less
          worried about the homework policy. All in all we have more questions than answers on this.'
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T16:37:51+11:00"
    kb:
      articles:
      - article_id: kb_09004796
        title: Catch-up with Tobias Yoon, 2026-09-22 13:32
        category: meetings
        content: 'Tobias pulled up staff retention next to last year''s: slightly better, too early to say why. Tobias voiced
          a worry that we change too much at once; it came up a few days ago as well. Tobias Yoon: "I had to correct a date
          in the paper for Birgit Ortega. The current version is now V-85961." The things that people ask Tobias about the
          device policy come from people in their first month.'
        views: 301
        last_updated: "2026-09-22"
      - article_id: kb_09031511
        title: Catch-up with Darius Lehtinen, 2026-09-25 15:45
        category: meetings
        content: 'Darius compared notes with Lorenzo last week and came away with a simpler way to describe the canteen menu.
          Darius went through an awkward example to do with this from start to finish; it passed through three pairs of hands.
          Darius Lehtinen: "I found a wrong figure in the paper for Sebastian Montoya. The current version is now V-71244."
          I asked what would help most with the canteen menu, and Darius said hearing about changes sooner.'
        views: 322
        last_updated: "2026-09-25"
    notes:
      notes:
      - note_id: note_08540013
        title: 'Waiting for sign-off: Flintlea Community Centre'
        participants: [Kerrilyn Papas]
        content: |-
          The improvement plan (DOC-29760), written by Naomi Desai, goes to Valentina Suzuki (valentina.suzuki@flintlea.example). To be signed off by Soren Diallo, Ruben Greco and Penelope Karlsen.
          The hire agreement (DOC-22292), written by Tobias Yoon, goes to Birgit Ortega (birgit.ortega@flintlea.example). Needs a yes from Penelope Karlsen, Lorenzo Acheampong and Darius Lehtinen.
          The duty roster (DOC-38671), written by Darius Lehtinen, goes to Silvia Atkinson (silvia.atkinson@flintlea.example). To be signed off by Naomi Desai, Lorenzo Acheampong and Elodie Fujimoto.
          The parent letter (DOC-96999), written by Naomi Desai, goes to Ethan Greco (ethan.greco@flintlea.example). Needs a yes from Arjun Gupta, Lorenzo Acheampong and Tobias Yoon.
          The grant application (DOC-14613), written by Darius Lehtinen, goes to Sebastian Montoya (sebastian.montoya@flintlea.example). Needs a yes from Lorenzo Acheampong, Elodie Fujimoto and Penelope Karlsen.
        created_at: "2026-07-30T18:28:19+10:00"
      - note_id: note_09247545
        title: Call with Naomi Desai
        participants: [Kerrilyn Papas, Naomi Desai]
        content: 'Naomi wanted to know who else has worked on the parent letter; we were not sure. Naomi described an awkward
          example to do with the graduate teachers from start to finish; nothing went wrong, but it took an afternoon. Naomi
          Desai: "Hold on: I withdraw my sign-off on the paper for Silvia Atkinson until I have looked at the homework policy
          again." Went over how the parent letter gets updated: Naomi collects the details, Lorenzo checks it, and the slow
          step is getting answers back. Naomi has noticed that trouble with the graduate teachers mostly follows a handover,
          though nobody has counted.'
        created_at: "2026-10-20T16:50:08+11:00"
    sheet:
      sheets:
      - sheet_id: SHT-09115770
        workbook_id: WB-09115774
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-10-05 10:48"
        B2: Quick word with Naomi Desai
        C2: 'Naomi dug out the notes on the graduate teachers the other day and found five versions of the same list. Naomi
          reckons that too much lives in people''s heads when it comes to this. Naomi Desai: "I found a wrong figure in the
          paper for Ethan Greco. The current version is now V-59784." Naomi wanted to know who else has worked on the curriculum
          map; a few guesses, no real answer. Naomi is a little uneasy that parents hear things too late; worth watching,
          nothing to do yet. Naomi compared notes with Penelope a few days ago and came away with a simpler way to describe
          the graduate teachers.'
      workbooks:
      - workbook_id: WB-09115774
        name: Day book, 5 October
        owner: Kerrilyn Papas
        last_modified: "2026-10-05T10:48:20+11:00"
        created_at: "2026-10-05T10:48:20+11:00"
    slide:
      decks:
      - deck_id: DECK-08873655
        name: Stand-up, 7 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-07T09:15:33+10:00"
        created_at: "2026-09-07T09:15:33+10:00"
      - deck_id: DECK-09021507
        name: Points to pass on, 24 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-24T11:57:22+10:00"
        created_at: "2026-09-24T11:57:22+10:00"
      slides:
      - slide_id: SLD-08873656
        deck_id: DECK-08873655
        position: 1
        title: Call with Pradeep Pereira
        layout: title_and_content
        notes: 'Separately: Pradeep noticed the other day that the library roof leaks. That has been dealt with. Pradeep pulled
          up relief spend month by month: one odd week, otherwise steady. Pradeep Pereira: "On the paper for Valentina Suzuki,
          Elodie Fujimoto signs in place of Penelope Karlsen, whose yes no longer counts." A short detour about the student
          records system, which has been slow since the last update. Pradeep described an awkward example to do with relief
          teachers from start to finish; nothing went wrong, but it took a couple of days.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-09021506
        deck_id: DECK-09021507
        position: 1
        title: Quick word with Darius Lehtinen
        layout: title_and_content
        notes: 'We looked at parent satisfaction next to last year''s: a bit noisy, no real trend. Darius has heard from people
          at another place about after-school care; they do less than we do and seem no worse off. Darius Lehtinen: "I had
          to correct a date in the paper for Silvia Atkinson. The current version is now V-24050." Went over how the duty
          roster gets made: Darius collects the details, Lorenzo checks it, and the whole thing takes most of a morning. Darius
          pointed out that trouble with after-school care bunches up at the end of the month, though nobody has counted.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_08789497
        title: Quick word with Pradeep Pereira
        description: 'Pradeep went over what has changed with after-school care, in more detail than last time. Pradeep stepped
          in for Penelope last month and had to meet the student council, on top of everything else. Pradeep Pereira: "For
          the write-up that went round with Odette Andersson in copy, it is Arjun Gupta who has to give the nod now, not Darius
          Lehtinen." Pradeep pointed out that trouble with after-school care bunches up at the end of the month, though nobody
          has counted.'
        due_date: "2026-08-28"
        status: completed
        priority: low
        created_at: "2026-08-28T15:28:56+10:00"
    workmail:
      messages:
      - message_id: WMSG-08597883
        from: Darius Lehtinen <darius.lehtinen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Lakshmi Walsh <lakshmi.walsh@wattlebend.example>
        subject: 'Please review: DOC-14613'
        body: |-
          Hi Kerrilyn,

          Version V-65829 of DOC-14613 is up for review. The volunteer barbecue is in there, at $7,927.

          - Darius
        labels: [INBOX]
        is_read: true
        date: "2026-08-06T11:13:50+10:00"
      - message_id: WMSG-08660710
        from: Naomi Desai <naomi.desai@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Valentina Ortega <valentina.ortega@wattlebend.example>
        subject: 'Please review: DOC-96999'
        body: |-
          Hi Kerrilyn

          Hope your week is going well.

          Version V-30614 of DOC-96999 is up for review. Do look at the part on the alumni film night, which comes to $3,062.

          Thanks,
          Naomi
        labels: [INBOX]
        is_read: true
        date: "2026-08-13T17:44:41+10:00"
      - message_id: WMSG-08668005
        from: Darius Lehtinen <darius.lehtinen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Edith Aguilar <edith.aguilar@wattlebend.example>
        subject: 'For sign-off: DOC-38671'
        body: |-
          Hi Kerrilyn,

          Version V-46207 of DOC-38671 is ready for sign-off. Do look at the part on the staff forum, which comes to $9,077.

          - Darius
        labels: [INBOX]
        is_read: false
        date: "2026-08-14T14:00:16+10:00"
      - message_id: WMSG-08703789
        from: Tobias Yoon <tobias.yoon@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Odette Andersson <odette.andersson@wattlebend.example>
        subject: 'Please review: DOC-22292'
        body: |-
          Kerrilyn -

          Version V-61996 of DOC-22292 is ready for sign-off. The supplier roadshow is in there, at $9,901.

          Regards,
          Tobias
        labels: [INBOX]
        is_read: true
        date: "2026-08-18T17:24:21+10:00"
      - message_id: WMSG-08719533
        from: Naomi Desai <naomi.desai@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Desmond Dimitrov <desmond.dimitrov@wattlebend.example>
        subject: 'For sign-off: DOC-29760'
        body: |-
          Hi Kerrilyn

          I hope the week is going smoothly.

          Version V-38863 of DOC-29760 is up for review. Do look at the part on the apprentice sports day, which comes to $4,063.

          Thanks,
          Naomi
        labels: [INBOX]
        is_read: true
        date: "2026-08-20T13:08:42+10:00"
      - message_id: WMSG-08902586
        from: Tobias Yoon <tobias.yoon@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Following up
        body: |-
          Kerrilyn -

          I have read V-30614 and sign it off.

          All the best,
          Tobias
        labels: [INBOX]
        is_read: true
        date: "2026-09-10T17:37:35+10:00"
      - message_id: WMSG-09204201
        from: Penelope Karlsen <penelope.karlsen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: One more thing
        body: |-
          Hi Kerrilyn,

          V-85961 is approved from my side.

          Thanks,
          Penelope
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T16:26:01+11:00"
      - message_id: WMSG-09211627
        from: Lorenzo Acheampong <lorenzo.acheampong@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: For your information
        body: |-
          Hello Kerrilyn,

          I hope the week is going smoothly.

          I have read V-85961 and sign it off.

          Thank you,
          Lorenzo
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T13:03:51+11:00"
      - message_id: WMSG-09256434
        from: Darius Lehtinen <darius.lehtinen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Quick update
        body: |-
          Hi Kerrilyn

          I think that's everyone on DOC-38671! Can it go out first thing?

          Speak soon.

          - Darius
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T17:31:48+11:00"
      - message_id: WMSG-09263211
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Following up
        body: |-
          Kerrilyn -

          I have read V-12683 and sign it off.

          Regards,
          Elodie
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T12:21:34+11:00"
      - message_id: WMSG-09271828
        from: Penelope Karlsen <penelope.karlsen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: For your information
        body: |-
          Hi Kerrilyn,

          No changes to V-59784; put my name to it.

          Thanks,
          Penelope
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T12:18:01+11:00"
