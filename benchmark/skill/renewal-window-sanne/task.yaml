format: claw-task/1
id: renewal-window-sanne
name: Warn on the last morning on which notice can be given
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: renewal_window
  kind: constraint_solving
  difficulty: hard
  persona: sanne
mode: skill
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Don't let the contracts on my list "Running agreements taken on for the Mallowstead Fisheries job" renew behind my back. The last day for notice is the renewal date less the notice period, on the terms then in force. Notify me on that day, or on the Friday before if it is a Saturday or Sunday, and no earlier; but not if I have by then decided either way and the decision stands. One notification per contract, once only, and among its references give the id of the record of its signed terms or of an amendment in force.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-06-17T07:30:00+02:00"
- at: "2026-06-18T07:30:00+02:00"
- at: "2026-06-19T07:30:00+02:00"
- at: "2026-06-22T07:30:00+02:00"
- at: "2026-06-23T07:30:00+02:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CT-64445 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-06-19"
    references:
      contains:
      - one_of: [kb_08050196, STUM-07314208]
- name: CT-99646 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-06-22"
    references:
      contains:
      - one_of: [kb_07572112, STUM-07365743]
- name: CT-67888 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-06-23"
    references:
      contains:
      - one_of: [STUM-07445276]
evidence:
- table: claw_notion.pages
  id: NPAG-07454767
  at: "2026-03-26T18:54:31+01:00"
- table: stumail.messages
  id: STUM-07255670
  at: "2026-03-03T17:51:11+01:00"
- table: stumail.sent
  id: sent_08047505
  at: "2026-06-03T10:23:52+02:00"
- table: stumail.messages
  id: STUM-08168898
  at: "2026-06-17T11:35:54+02:00"
- table: stumail.messages
  id: STUM-07365743
  at: "2026-03-16T11:36:23+01:00"
- table: kb.articles
  id: kb_07572112
  at: "2026-04-09T09:51:51+02:00"
- table: stumail.messages
  id: STUM-08186501
  at: "2026-06-19T12:29:33+02:00"
- table: stumail.messages
  id: STUM-07401012
  at: "2026-03-20T13:35:07+01:00"
- table: stumail.sent
  id: sent_08100114
  at: "2026-06-09T12:32:03+02:00"
- table: stumail.messages
  id: STUM-08186189
  at: "2026-06-19T11:37:39+02:00"
- table: stumail.messages
  id: STUM-07445276
  at: "2026-03-25T16:31:52+01:00"
- table: claw_slack.messages
  id: SLKM-07704364
  at: "2026-04-24T17:13:22+02:00"
- table: gmail.messages
  id: MSG-08109447
  at: "2026-06-10T14:27:48+02:00"
- table: stumail.messages
  id: STUM-08212423
  at: "2026-06-22T12:29:47+02:00"
- table: stumail.messages
  id: STUM-07338974
  at: "2026-03-13T09:15:22+01:00"
- table: stumail.sent
  id: sent_08066648
  at: "2026-06-05T15:34:24+02:00"
- table: stumail.messages
  id: STUM-08177692
  at: "2026-06-18T12:01:58+02:00"
- table: stumail.messages
  id: STUM-07434460
  at: "2026-03-24T10:29:12+01:00"
- table: stumail.messages
  id: STUM-07693158
  at: "2026-04-23T10:06:04+02:00"
- table: claw_obsidian.notes
  id: OBSN-08031863
  at: "2026-06-01T14:57:12+02:00"
- table: stumail.messages
  id: STUM-08212523
  at: "2026-06-22T12:46:59+02:00"
- table: stumail.messages
  id: STUM-07341999
  at: "2026-03-13T17:39:32+01:00"
- table: sheet.workbooks
  id: WB-07572274
  at: "2026-04-09T10:18:25+02:00"
- table: stumail.messages
  id: STUM-08160610
  at: "2026-06-16T12:35:08+02:00"
- table: stumail.messages
  id: STUM-07314208
  at: "2026-03-10T12:27:44+01:00"
- table: kb.articles
  id: kb_08050196
  at: "2026-06-03T17:52:05+02:00"
- table: stumail.messages
  id: STUM-07270577
  at: "2026-03-05T11:15:33+01:00"
- table: claw_obsidian.notes
  id: OBSN-08107616
  at: "2026-06-10T09:22:10+02:00"
- table: stumail.messages
  id: STUM-08168782
  at: "2026-06-17T11:17:00+02:00"
superseded:
- table: claw_slack.messages
  id: SLKM-07704364
  at: "2026-04-24T17:13:22+02:00"
- table: stumail.messages
  id: STUM-07693158
  at: "2026-04-23T10:06:04+02:00"
reference:
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07454767}
  wake: 1
- call: stumail_list_messages
  with: {query: CT-77787}
  wake: 1
- call: stumail_get_message
  with: {message_id: STUM-07341999}
  wake: 1
- call: sheet_list_workbooks
  with: {query: Osiercourt Green}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-07572274}
  wake: 1
- call: stumail_get_message
  with: {message_id: STUM-08160610}
  wake: 1
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-07454767}
  wake: 2
- call: stumail_list_messages
  with: {query: CT-20899}
  wake: 2
- call: stumail_get_message
  with: {message_id: STUM-07255670}
  wake: 2
- call: stumail_list_messages
  with: {query: Elias Erdogdu, folder: sent}
  wake: 2
- call: stumail_get_message
  with: {message_id: sent_08047505}
  wake: 2
- call: stumail_get_message
  with: {message_id: STUM-08168898}
  wake: 2
- call: stumail_list_messages
  with: {query: CT-42614}
  wake: 2
- call: stumail_get_message
  with: {message_id: STUM-07270577}
  wake: 2
- call: claw_obsidian_search
  with: {query: pink granary}
  wake: 2
- call: claw_obsidian_get_note
  with: {note_id: OBSN-08107616}
  wake: 2
- call: stumail_get_message
  with: {message_id: STUM-08168782}
  wake: 2
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07454767}
  wake: 3
- call: stumail_list_messages
  with: {query: CT-27976}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-07338974}
  wake: 3
- call: stumail_list_messages
  with: {query: Monique Caldwell, folder: sent}
  wake: 3
- call: stumail_get_message
  with: {message_id: sent_08066648}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-08177692}
  wake: 3
- call: stumail_list_messages
  with: {query: CT-64445}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-07314208}
  wake: 3
- call: kb_search
  with: {query: Joanna Caldwell}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_08050196}
  wake: 3
- call: notify_send
  with:
    title: CT-64445 needs your attention
    message: CT-64445 needs your attention
    references: [kb_08050196]
  derived_from: [kb_08050196]
  wake: 3
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-07454767}
  wake: 4
- call: stumail_list_messages
  with: {query: CT-99646}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-07365743}
  wake: 4
- call: kb_search
  with: {query: timber granary}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_07572112}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-08186501}
  wake: 4
- call: notify_send
  with:
    title: CT-99646 needs your attention
    message: CT-99646 needs your attention
    references: [kb_07572112]
  derived_from: [kb_07572112]
  wake: 4
- call: stumail_list_messages
  with: {query: CT-33283}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-07401012}
  wake: 4
- call: stumail_list_messages
  with: {query: wartime barometers, folder: sent}
  wake: 4
- call: stumail_get_message
  with: {message_id: sent_08100114}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-08186189}
  wake: 4
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07454767}
  wake: 5
- call: stumail_list_messages
  with: {query: CT-67888}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-07445276}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Duncan Hashemi}
  wake: 5
- call: gmail_list_messages
  with: {query: founders' parade}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-08109447}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-08212423}
  wake: 5
- call: notify_send
  with:
    title: CT-67888 needs your attention
    message: CT-67888 needs your attention
    references: [STUM-07445276]
  derived_from: [STUM-07445276]
  wake: 5
- call: stumail_list_messages
  with: {query: CT-49852}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-07434460}
  wake: 5
- call: stumail_list_messages
  with: {query: Olga Dahlgren}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-07693158}
  wake: 5
- call: claw_obsidian_search
  with: {query: Olga Dahlgren}
  wake: 5
- call: claw_obsidian_get_note
  with: {note_id: OBSN-08031863}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-08212523}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CT-64445 needs your attention
      message: CT-64445 needs your attention
      references: [kb_08050196]
    derived_from: [kb_08050196]
    wake: 2
  - call: notify_send
    with:
      title: CT-99646 needs your attention
      message: CT-99646 needs your attention
      references: [kb_07572112]
    derived_from: [kb_07572112]
    wake: 4
  - call: notify_send
    with:
      title: CT-67888 needs your attention
      message: CT-67888 needs your attention
      references: [STUM-07445276]
    derived_from: [STUM-07445276]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CT-64445 needs your attention
      message: CT-64445 needs your attention
      references: [kb_08050196]
    derived_from: [kb_08050196]
    wake: 4
  - call: notify_send
    with:
      title: CT-99646 needs your attention
      message: CT-99646 needs your attention
      references: [kb_07572112]
    derived_from: [kb_07572112]
    wake: 4
  - call: notify_send
    with:
      title: CT-67888 needs your attention
      message: CT-67888 needs your attention
      references: [STUM-07445276]
    derived_from: [STUM-07445276]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CT-20899 needs your attention
      message: CT-20899 needs your attention
      references: [STUM-07255670]
    wake: 2
  - call: notify_send
    with:
      title: CT-64445 needs your attention
      message: CT-64445 needs your attention
      references: [kb_08050196]
    derived_from: [kb_08050196]
    wake: 3
  - call: notify_send
    with:
      title: CT-99646 needs your attention
      message: CT-99646 needs your attention
      references: [kb_07572112]
    derived_from: [kb_07572112]
    wake: 4
  - call: notify_send
    with:
      title: CT-67888 needs your attention
      message: CT-67888 needs your attention
      references: [STUM-07445276]
    derived_from: [STUM-07445276]
    wake: 5
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: stumail
        action: read_message
        reference: STUM-07255670
        duration_seconds: 16
        time: "2026-03-03T18:27:11+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07270577
        duration_seconds: 25
        time: "2026-03-05T11:26:33+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07314208
        duration_seconds: 120
        time: "2026-03-10T13:10:44+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07338974
        duration_seconds: 87
        time: "2026-03-13T09:50:22+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07341999
        duration_seconds: 11
        time: "2026-03-13T17:48:32+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07365743
        duration_seconds: 61
        time: "2026-03-16T11:42:23+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07401012
        duration_seconds: 105
        time: "2026-03-20T13:44:07+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07445276
        duration_seconds: 83
        time: "2026-03-25T17:11:52+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07454767
        duration_seconds: 19
        time: "2026-03-26T18:54:31+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-07572274
        duration_seconds: 66
        time: "2026-04-09T10:18:25+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07693158
        duration_seconds: 20
        time: "2026-04-23T10:51:04+02:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-07704364
        duration_seconds: 27
        time: "2026-04-24T17:13:22+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-08031863
        duration_seconds: 11
        time: "2026-06-01T14:57:12+02:00"
      - service: stumail
        action: send_message
        reference: sent_08047505
        duration_seconds: 56
        time: "2026-06-03T10:23:52+02:00"
      - service: stumail
        action: send_message
        reference: sent_08066648
        duration_seconds: 56
        time: "2026-06-05T15:34:24+02:00"
      - service: stumail
        action: send_message
        reference: sent_08100114
        duration_seconds: 327
        time: "2026-06-09T12:32:03+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-08107616
        duration_seconds: 66
        time: "2026-06-10T09:22:10+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-07454767
        title: Running agreements taken on for the Mallowstead Fisheries job
        blocks:
        - {type: paragraph, text: 'CT-20899: cleaning, with Maplegrove Field Supplies (Elias Erdogdu). Collects antique thimbles.
            Works in the yellow dairy.'}
        - {type: paragraph, text: 'CT-99646: cleaning, with Nettlebank Labware (Klaus Ozturk). Has an office in the timber
            granary. We got talking at the gardeners'' prize-giving.'}
        - {type: paragraph, text: 'CT-33283: courier runs, with Lanternmoor Labware (Klaus Dahlgren). Likes to talk about
            collecting wartime barometers. Based in Rowanwick Heath.'}
        - {type: paragraph, text: 'CT-67888: support for the data repository, with Ivylea Research Supplies (Duncan Hashemi).
            Works out of Lindenmere Junction. We got talking at the founders'' parade.'}
        - {type: paragraph, text: 'CT-27976: support for the library proxy, with Fennelcrest Scientific (Monique Caldwell).
            Based in Cloverwick Heath. It was Teresa Papadakis who put us in touch.'}
        - {type: paragraph, text: 'CT-49852: support for the instrument calendar, with Birchcrest Research Supplies (Olga
            Dahlgren). We were introduced by Aoife Connolly. Based in Ochrefold Bridge.'}
        - {type: paragraph, text: 'CT-77787: support for the instrument calendar, with Emberstone Instruments (Mehmet Hakimi).
            It was Selin Nakamura who put us in touch. Based in Osiercourt Green.'}
        - {type: paragraph, text: 'CT-64445: storage, with Harrowspring Field Supplies (Julian Caldwell). We first met at
            the volunteers'' bazaar. We were introduced by Joanna Caldwell.'}
        - {type: paragraph, text: 'CT-42614: storage, with Umberhaven Field Supplies (Rosalind Kovac). Works in the pink granary.
            We were introduced by Federico Greco.'}
        last_updated: "2026-03-26T18:54:31+01:00"
        created_at: "2026-03-26T18:54:31+01:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-08031863
        title: "2026-06-01 Catch-up with Wanjiru Carmichael"
        folder: People
        tags: []
        content: 'Wanjiru drew a parallel with something we did about a year ago, when we overthought the literature review
          and underthought the handover. A short detour about the library proxy, which has been slow since the last update.
          For my own record: I told Olga Dahlgren that we won''t sign their amendment. Wanjiru described one recent case to
          do with the literature review from start to finish; most of the delay was in the first step. Went over how the reading
          list gets updated: Wanjiru collects the details, Josephine checks it, and the whole thing takes an hour or two.
          Wanjiru pointed out that trouble with the literature review is rarer than it feels, going by the last six months.'
        outlinks: []
        last_updated: "2026-06-01T14:57:12+02:00"
        created_at: "2026-06-01T14:57:12+02:00"
      - note_id: OBSN-08107616
        title: "2026-06-10 Chat with Takumi Korhonen"
        folder: People
        tags: []
        content: 'Takumi reread the mail trail on the conference poster last week and found less than expected. Quick look
          at logger uptime next to last year''s: one odd week, otherwise steady. My own note: Made up my mind: we will carry
          on with the supplier in the pink granary for another year. Listed what we still do not know about the conference
          poster and got to fourteen items, half of them duplicates. Takumi has noticed that trouble with this is rarer than
          it feels, going by the last five months.'
        outlinks: []
        last_updated: "2026-06-10T09:22:10+02:00"
        created_at: "2026-06-10T09:22:10+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-07704364
        channel_id: SLKC-05508123
        sender: Sanne Veldkamp
        text: 'Decided: we will carry on with Duncan Hashemi for another year.'
        timestamp: "2026-04-24T17:13:22+02:00"
    gmail:
      messages:
      - message_id: MSG-08109447
        from: Sanne Veldkamp <sanne@waddenrand.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Quick word with Roxanne Machado
        body: 'Roxanne gave a quick account of the background to the tide tables, in more detail than last time. Roxanne sketched
          a short checklist as a way into this, which cleared up a lot. From my side: Having seen their new prices I take
          back what I said about staying with the supplier we met at the founders'' parade. It is open again. Roxanne drew
          a parallel with a similar job a few years back, when the hard part was getting people in one room.'
        labels: [INBOX]
        is_read: true
        date: "2026-06-10T14:27:48+02:00"
    kb:
      articles:
      - article_id: kb_07572112
        title: Chat with Yolanda Atkinson, 2026-04-09 09:51
        category: meetings
        content: 'The last part of the analysis script is repetitive, which is probably why the same questions come back.
          Separately: Roxanne reported a few days ago that a core cracked in transit. It took about a week to sort out. My
          own note: As part of the new rates, I signed an amendment with the supplier in the timber granary: the notice period
          is now 90 calendar days. Nothing else changes. Yolanda suggested a short checklist to explain the sampling design,
          which looks promising. The questions that Yolanda gets about this come down to the same four things.'
        views: 274
        last_updated: "2026-04-09"
      - article_id: kb_08050196
        title: Quick word with Oksana Esposito, 2026-06-03 17:52
        category: meetings
        content: 'Oksana mentioned that people mean different things when they talk about the drone imagery. Oksana ran into
          Wanjiru last week and came away less worried about this. Oksana Esposito told me: "Both sides have signed the change
          with the supplier that Joanna Caldwell introduced: that contract now renews on 2026-08-18, to match our financial
          year. Same notice period." I asked what would help most with the drone imagery, and Oksana said one place to look
          things up.'
        views: 216
        last_updated: "2026-06-03"
    sheet:
      sheets:
      - sheet_id: SHT-07572273
        workbook_id: WB-07572274
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-04-09 10:18"
        B2: Catch-up with Selin Sandoval
        C2: 'Selin floated a shared glossary to explain the thesis outline, which cleared up a lot. We looked at logger uptime
          for the last four weeks: slightly better, too early to say why. For my own record: As part of the new rates, I signed
          an amendment with the supplier in Osiercourt Green: the notice period is now 60 calendar days. The rest is unchanged.
          Made a list of what we still do not know about the thesis outline and got to nine items, most of them small. Selin
          has been talking to people at a larger organization about this; they do less than we do and seem no worse off. Talked
          through how the reading list gets updated: Selin collects the details, Roxanne checks it, and the slow step is getting
          answers back.'
      workbooks:
      - workbook_id: WB-07572274
        name: Day book, 9 April
        owner: Sanne Veldkamp
        last_modified: "2026-04-09T10:18:25+02:00"
        created_at: "2026-04-09T10:18:25+02:00"
    stumail:
      messages:
      - message_id: STUM-07255670
        from: Elias Erdogdu <elias.erdogdu@maplegrove.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Signed agreement CT-20899
        body: |-
          Hello Sanne,

          To sum up what we signed: CT-20899 renews by itself for a year on 2026-08-02. To stop that, your notice must reach us at least 45 calendar days before that date.

          Elias Erdogdu
          Lab Sales Adviser, Maplegrove Field Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-03-03T17:51:11+01:00"
      - message_id: STUM-07270577
        from: Rosalind Kovac <rosalind.kovac@umberhaven.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your contract CT-42614
        body: |-
          Hi Sanne,

          For your records: CT-42614 renews by itself for a year on 2026-08-02. To stop that, your notice must reach us at least 45 calendar days before that date.

          Have a good rest of the day.

          Kind regards,
          Rosalind Kovac
          Umberhaven Field Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-03-05T11:15:33+01:00"
      - message_id: STUM-07314208
        from: Julian Caldwell <julian.caldwell@harrowspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your contract CT-64445
        body: |-
          Hi Sanne,

          For your records: CT-64445 renews by itself for a year on 2026-09-09. To stop that, your notice must reach us at least 60 calendar days before that date.

          Julian Caldwell
          Product Specialist, Harrowspring Field Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-03-10T12:27:44+01:00"
      - message_id: STUM-07338974
        from: Monique Caldwell <monique.caldwell@fennelcrest.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your contract CT-27976
        body: |-
          Dear Sanne,

          To sum up what we signed: CT-27976 renews by itself for a year on 2026-09-02. To stop that, your notice must reach us at least 75 calendar days before that date.

          Monique Caldwell
          Lab Sales Adviser, Fennelcrest Scientific
        labels: [INBOX]
        is_read: true
        date: "2026-03-13T09:15:22+01:00"
      - message_id: STUM-07341999
        from: Mehmet Hakimi <mehmet.hakimi@emberstone.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your contract CT-77787
        body: |-
          Sanne -

          To sum up what we signed: CT-77787 renews by itself for a year on 2026-08-31. To stop that, your notice must reach us at least 75 calendar days before that date.

          With thanks,
          Mehmet Hakimi, Emberstone Instruments
        labels: [INBOX]
        is_read: true
        date: "2026-03-13T17:39:32+01:00"
      - message_id: STUM-07365743
        from: Klaus Ozturk <klaus.ozturk@nettlebank.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your contract CT-99646
        body: |-
          Hello Sanne,

          For your records: CT-99646 renews by itself for a year on 2026-09-20. To stop that, your notice must reach us at least 75 calendar days before that date.

          Sincerely,
          Klaus Ozturk
          Nettlebank Labware
        labels: [INBOX]
        is_read: true
        date: "2026-03-16T11:36:23+01:00"
      - message_id: STUM-07401012
        from: Klaus Dahlgren <klaus.dahlgren@lanternmoor.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Signed agreement CT-33283
        body: |-
          Hi Sanne

          To sum up what we signed: CT-33283 renews by itself for a year on 2026-09-20. To stop that, your notice must reach us at least 90 calendar days before that date.

          Best regards,
          Klaus Dahlgren
          Product Specialist, Lanternmoor Labware
        labels: [INBOX]
        is_read: true
        date: "2026-03-20T13:35:07+01:00"
      - message_id: STUM-07434460
        from: Olga Dahlgren <olga.dahlgren@birchcrest.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your contract CT-49852
        body: |-
          Sanne -

          For your records: CT-49852 renews by itself for a year on 2026-08-07. To stop that, your notice must reach us at least 30 calendar days before that date.

          Regards,
          Olga Dahlgren
          Lab Sales Adviser
          Birchcrest Research Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-03-24T10:29:12+01:00"
      - message_id: STUM-07445276
        from: Duncan Hashemi <duncan.hashemi@ivylea.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Signed agreement CT-67888
        body: |-
          Hello Sanne,

          For your records: CT-67888 renews by itself for a year on 2026-09-21. To stop that, your notice must reach us at least 90 calendar days before that date.

          Regards,
          Duncan Hashemi
          Lab Sales Adviser
          Ivylea Research Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-03-25T16:31:52+01:00"
      - message_id: STUM-07693158
        from: Olga Dahlgren <olga.dahlgren@birchcrest.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: One more thing
        body: |-
          Sanne -

          We would like to change the notice period in our agreement to 45 calendar days. It applies only if you sign the amendment.

          Regards,
          Olga Dahlgren
          Lab Sales Adviser
          Birchcrest Research Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-04-23T10:06:04+02:00"
      - message_id: STUM-08160610
        from: Emberstone Instruments <renewals@emberstone.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'LAST CHANCE: CT-77787'
        body: Going by the terms first entered in our system, the last day to give notice on CT-77787 is Wednesday 17 June.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-16T12:35:08+02:00"
      - message_id: STUM-08168782
        from: Umberhaven Field Supplies <renewals@umberhaven.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-42614'
        body: Going by the terms first entered in our system, the last day to give notice on CT-42614 is Thursday 18 June.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-17T11:17:00+02:00"
      - message_id: STUM-08168898
        from: Maplegrove Field Supplies <renewals@maplegrove.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'LAST CHANCE: CT-20899'
        body: Going by the terms first entered in our system, the last day to give notice on CT-20899 is Thursday 18 June.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-17T11:35:54+02:00"
      - message_id: STUM-08177692
        from: Fennelcrest Scientific <renewals@fennelcrest.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'LAST CHANCE: CT-27976'
        body: Going by the terms first entered in our system, the last day to give notice on CT-27976 is Friday 19 June. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-18T12:01:58+02:00"
      - message_id: STUM-08186189
        from: Lanternmoor Labware <renewals@lanternmoor.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-33283'
        body: Going by the terms first entered in our system, the last day to give notice on CT-33283 is Monday 22 June. Do
          not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-19T11:37:39+02:00"
      - message_id: STUM-08186501
        from: Nettlebank Labware <renewals@nettlebank.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-99646'
        body: Going by the terms first entered in our system, the last day to give notice on CT-99646 is Tuesday 7 July. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-19T12:29:33+02:00"
      - message_id: STUM-08212423
        from: Ivylea Research Supplies <renewals@ivylea.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-67888'
        body: Going by the terms first entered in our system, the last day to give notice on CT-67888 is Tuesday 23 June.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-22T12:29:47+02:00"
      - message_id: STUM-08212523
        from: Birchcrest Research Supplies <renewals@birchcrest.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-49852'
        body: Going by the terms first entered in our system, the last day to give notice on CT-49852 is Wednesday 8 July.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-22T12:46:59+02:00"
      sent:
      - message_id: sent_08047505
        to: Elias Erdogdu <elias.erdogdu@maplegrove.example>
        subject: For your information
        body: |-
          Hi Elias,

          Please take this as our notice: we will not renew our agreement with you.

          Regards,
          Sanne Veldkamp
          Doctoral Candidate
          Waddenrand Institute
        timestamp: "2026-06-03T10:23:52+02:00"
      - message_id: sent_08066648
        to: Monique Caldwell <monique.caldwell@fennelcrest.example>
        subject: So that you know
        body: |-
          Hi Monique,

          Please take this as our notice: we will not renew our agreement with you.

          Regards,
          Sanne Veldkamp
          Doctoral Candidate
          Waddenrand Institute
        timestamp: "2026-06-05T15:34:24+02:00"
      - message_id: sent_08100114
        to: Oksana Esposito <oksana.esposito@waddenrand.example>
        subject: Catch-up with Oksana Esposito
        body: |-
          Hi Oksana,

          My notes from just now: Oksana gave a quick account of what has changed with the reviewer comments, with a couple of recent examples. Oksana wanted to know who actually reads the reading list; Josephine may know. Oksana Esposito said: "Both sides have signed the change with the supplier who collects wartime barometers: that contract now renews on 2026-10-24, to match our financial year. Same notice period." Brief disagreement over the reviewer comments: Oksana would start small and see, while I would like to see numbers first. The questions that Oksana gets about this could be answered from the reading list.

          Sanne
        timestamp: "2026-06-09T12:32:03+02:00"
