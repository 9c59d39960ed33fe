format: claw-task/1
id: final-headcount-lorna
name: Give the final headcount for an event
language: en
labels:
  scenario: Office_Productivity/Meeting
  capabilities: [Logic_Reasoning, Math_Computation, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: final_headcount
  kind: info_triage
  difficulty: hard
  persona: lorna
mode: tool
prompt: The caterer needs the final number for the Myrtleport Grocers reception this morning. How many seats do we need, not
  counting anyone from our own side, and which of the people we invited are coming in person? Don't send or change anything.
answer:
  seats: {type: number, description: 'Seats for invitees, their guests and their stand-ins'}
  coming: {type: list, description: The mail addresses of the invitees who come in person}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The number of seats is right, answer: seats, is: 15}
- name: Those who come in person are named
  answer: coming
  is: [soren.bakker@ochreshaw.example, mehmet.navarro@ploverwood.example, nuno.alvarez@herongarth.example, milos.banerjee@kelpbrook.example,
    duncan.yeo@gablelea.example, monique.ulrich@mapleglen.example, amelie.sinclair@russetbeck.example, laszlo.yamamoto@copperport.example]
evidence:
- table: sheet.workbooks
  id: WB-06106900
  at: "2025-10-21T12:49:33-05:00"
- table: workmail.sent
  id: sent_06106897
  at: "2025-10-21T12:49:33-05:00"
- table: claw_slack.messages
  id: SLKM-06428694
  at: "2025-11-27T17:42:26-06:00"
- table: claw_notion.pages
  id: NPAG-06722416
  at: "2025-12-31T17:35:12-06:00"
- table: contacts.contacts
  id: c_01656877
  at: "2024-05-24T11:39:38-05:00"
- table: contacts.contacts
  id: c_03574730
  at: "2025-01-01T10:01:12-06:00"
- table: workmail.messages
  id: WMSG-06722415
  at: "2025-12-31T17:35:12-06:00"
- table: workmail.messages
  id: WMSG-06133470
  at: "2025-10-24T14:37:45-05:00"
- table: notes.notes
  id: note_06469916
  at: "2025-12-02T12:11:50-06:00"
- table: workmail.messages
  id: WMSG-06177209
  at: "2025-10-29T16:07:54-05:00"
- table: kb.articles
  id: kb_06487803
  at: "2025-12-04T13:53:59-06:00"
- table: workmail.messages
  id: WMSG-06229758
  at: "2025-11-04T17:06:18-06:00"
- table: claw_slack.messages
  id: SLKM-06539750
  at: "2025-12-10T14:11:34-06:00"
- table: workmail.messages
  id: WMSG-06235800
  at: "2025-11-05T09:53:28-06:00"
- table: workmail.messages
  id: WMSG-06253803
  at: "2025-11-07T11:53:56-06:00"
- table: todo.tasks
  id: todo_06557626
  at: "2025-12-12T15:50:58-06:00"
- table: workmail.messages
  id: WMSG-06288412
  at: "2025-11-11T12:02:00-06:00"
- table: workmail.messages
  id: WMSG-06601458
  at: "2025-12-17T17:36:01-06:00"
- table: workmail.messages
  id: WMSG-06306850
  at: "2025-11-13T15:14:44-06:00"
- table: workmail.messages
  id: WMSG-06314492
  at: "2025-11-14T12:28:19-06:00"
- table: slide.decks
  id: DECK-06652705
  at: "2025-12-23T15:57:09-06:00"
- table: workmail.messages
  id: WMSG-06349732
  at: "2025-11-18T14:21:29-06:00"
- table: gmail.messages
  id: MSG-06668290
  at: "2025-12-25T11:14:23-06:00"
- table: workmail.messages
  id: WMSG-06376324
  at: "2025-11-21T16:13:37-06:00"
- table: workmail.messages
  id: WMSG-06676609
  at: "2025-12-26T10:20:51-06:00"
- table: slide.decks
  id: DECK-06970298
  at: "2026-01-29T10:08:58-06:00"
- table: workmail.messages
  id: WMSG-06399895
  at: "2025-11-24T09:41:41-06:00"
superseded:
- table: workmail.sent
  id: sent_06106897
  at: "2025-10-21T12:49:33-05:00"
- table: workmail.messages
  id: WMSG-06133470
  at: "2025-10-24T14:37:45-05:00"
- table: workmail.messages
  id: WMSG-06177209
  at: "2025-10-29T16:07:54-05:00"
- table: workmail.messages
  id: WMSG-06229758
  at: "2025-11-04T17:06:18-06:00"
- table: workmail.messages
  id: WMSG-06253803
  at: "2025-11-07T11:53:56-06:00"
- table: workmail.messages
  id: WMSG-06288412
  at: "2025-11-11T12:02:00-06:00"
- table: workmail.messages
  id: WMSG-06314492
  at: "2025-11-14T12:28:19-06:00"
- table: workmail.messages
  id: WMSG-06349732
  at: "2025-11-18T14:21:29-06:00"
- table: workmail.messages
  id: WMSG-06376324
  at: "2025-11-21T16:13:37-06:00"
- table: workmail.messages
  id: WMSG-06676609
  at: "2025-12-26T10:20:51-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Myrtleport Grocers reception}
- call: sheet_open
  with: {workbook_id: WB-06106900}
- call: workmail_list_messages
  with: {query: Myrtleport Grocers reception, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06106897}
- call: claw_slack_search_messages
  with: {query: Myrtleport Grocers reception}
- call: claw_notion_search
  with: {query: Myrtleport Grocers reception}
- call: claw_notion_get_page
  with: {page_id: NPAG-06722416}
- call: contacts_search
  with: {query: Laszlo Yamamoto}
- call: contacts_search
  with: {query: Duncan Yeo}
- call: workmail_list_messages
  with: {query: Soren Bakker}
- call: workmail_get_message
  with: {message_id: WMSG-06722415}
- call: workmail_list_messages
  with: {query: Mehmet Navarro}
- call: workmail_get_message
  with: {message_id: WMSG-06133470}
- call: notes_list
  with: {query: Agnieszka Banerjee}
- call: notes_get
  with: {note_id: note_06469916}
- call: workmail_list_messages
  with: {query: Nuno Alvarez}
- call: workmail_get_message
  with: {message_id: WMSG-06177209}
- call: kb_search
  with: {query: investor barbecue}
- call: kb_get_article
  with: {article_id: kb_06487803}
- call: workmail_list_messages
  with: {query: Milos Banerjee}
- call: workmail_get_message
  with: {message_id: WMSG-06229758}
- call: claw_slack_search_messages
  with: {query: Milos Banerjee}
- call: workmail_list_messages
  with: {query: Duncan Yeo}
- call: workmail_get_message
  with: {message_id: WMSG-06235800}
- call: workmail_list_messages
  with: {query: Sebastian Radcliffe}
- call: workmail_get_message
  with: {message_id: WMSG-06253803}
- call: todo_list_tasks
  with: {query: Church Street}
- call: workmail_list_messages
  with: {query: Aisha Ulrich}
- call: workmail_get_message
  with: {message_id: WMSG-06288412}
- call: workmail_get_message
  with: {message_id: WMSG-06601458}
- call: workmail_list_messages
  with: {query: Lucia Dubois}
- call: workmail_get_message
  with: {message_id: WMSG-06306850}
- call: workmail_list_messages
  with: {query: Lakshmi Nakamura}
- call: workmail_get_message
  with: {message_id: WMSG-06314492}
- call: slide_list_decks
  with: {query: Lakshmi Nakamura}
- call: slide_open
  with: {deck_id: DECK-06652705}
- call: workmail_list_messages
  with: {query: Monique Ulrich}
- call: workmail_get_message
  with: {message_id: WMSG-06349732}
- call: gmail_list_messages
  with: {query: Monique Ulrich}
- call: gmail_get_message
  with: {message_id: MSG-06668290}
- call: workmail_list_messages
  with: {query: Amelie Sinclair}
- call: workmail_get_message
  with: {message_id: WMSG-06376324}
- call: workmail_get_message
  with: {message_id: WMSG-06676609}
- call: slide_list_decks
  with: {query: Amelie Sinclair}
- call: slide_open
  with: {deck_id: DECK-06970298}
- call: workmail_list_messages
  with: {query: Laszlo Yamamoto}
- call: workmail_get_message
  with: {message_id: WMSG-06399895}
- answer:
    seats: 15
    coming: [soren.bakker@ochreshaw.example, mehmet.navarro@ploverwood.example, nuno.alvarez@herongarth.example, milos.banerjee@kelpbrook.example,
      duncan.yeo@gablelea.example, monique.ulrich@mapleglen.example, amelie.sinclair@russetbeck.example, laszlo.yamamoto@copperport.example]
  derived_from: [WB-06106900, sent_06106897, SLKM-06428694, NPAG-06722416, c_01656877, c_03574730, WMSG-06722415, WMSG-06133470,
    note_06469916, WMSG-06177209, kb_06487803, WMSG-06229758, SLKM-06539750, WMSG-06235800, WMSG-06253803, todo_06557626,
    WMSG-06288412, WMSG-06601458, WMSG-06306850, WMSG-06314492, DECK-06652705, WMSG-06349732, MSG-06668290, WMSG-06376324,
    WMSG-06676609, DECK-06970298, WMSG-06399895]
wrong:
  counts the first replies:
  - answer:
      seats: 20
      coming: [soren.bakker@ochreshaw.example, mehmet.navarro@ploverwood.example, milos.banerjee@kelpbrook.example, duncan.yeo@gablelea.example,
        sebastian.radcliffe@myrtlebank.example, aisha.ulrich@ambercote.example, lucia.dubois@myrtlefield.example, lakshmi.nakamura@cedarmead.example,
        amelie.sinclair@russetbeck.example, laszlo.yamamoto@copperport.example]
  misses the lower guest limit:
  - answer:
      seats: 16
      coming: [soren.bakker@ochreshaw.example, mehmet.navarro@ploverwood.example, nuno.alvarez@herongarth.example, milos.banerjee@kelpbrook.example,
        duncan.yeo@gablelea.example, monique.ulrich@mapleglen.example, amelie.sinclair@russetbeck.example, laszlo.yamamoto@copperport.example]
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: send_message
        reference: sent_06106897
        duration_seconds: 134
        time: "2025-10-21T12:49:33-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06106900
        duration_seconds: 26
        time: "2025-10-21T12:49:33-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06177209
        duration_seconds: 77
        time: "2025-10-29T16:09:54-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06229758
        duration_seconds: 21
        time: "2025-11-04T17:27:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06235800
        duration_seconds: 112
        time: "2025-11-05T10:05:28-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06253803
        duration_seconds: 192
        time: "2025-11-07T11:55:56-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06288412
        duration_seconds: 10
        time: "2025-11-11T12:23:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06306850
        duration_seconds: 35
        time: "2025-11-13T15:52:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06314492
        duration_seconds: 79
        time: "2025-11-14T13:07:19-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06349732
        duration_seconds: 14
        time: "2025-11-18T14:37:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06399895
        duration_seconds: 19
        time: "2025-11-24T09:45:41-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06428694
        duration_seconds: 13
        time: "2025-11-27T17:43:30-06:00"
      - service: notes
        action: save_note
        reference: note_06469916
        duration_seconds: 43
        time: "2025-12-02T12:11:50-06:00"
      - service: todo
        action: create_task
        reference: todo_06557626
        duration_seconds: 37
        time: "2025-12-12T15:50:58-06:00"
      - service: todo
        action: complete_task
        reference: todo_06557626
        duration_seconds: 32
        time: "2025-12-12T15:50:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06601458
        duration_seconds: 16
        time: "2025-12-17T18:04:01-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06652705
        duration_seconds: 25
        time: "2025-12-23T15:57:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06676609
        duration_seconds: 12
        time: "2025-12-26T10:44:51-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06722416
        duration_seconds: 17
        time: "2025-12-31T17:35:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06722415
        duration_seconds: 16
        time: "2025-12-31T17:58:12-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06970298
        duration_seconds: 27
        time: "2026-01-29T10:08:58-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06722416
        title: Catch-up with Anders Khalil
        blocks:
        - {type: paragraph, text: 'Anders keeps hearing that our older growers have no successors; it came up last month as
            well. Anders compared notes with Zuzana last week and came away with a simpler way to describe the cover crops.
            Anders Khalil makes an exception to the guest limit for the Myrtleport Grocers reception: whoever sits on our
            advisory panel today may keep both guests. The address book says who does. Anders covered for Zuzana a couple
            of weeks ago and had to approve the member payments, on top of everything else. Talked through how the grant report
            gets made: Anders does the first pass, Zuzana checks it, and the slow step is getting answers back.'}
        last_updated: "2025-12-31T17:35:12-06:00"
        created_at: "2025-12-31T17:35:12-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06428694
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: The room for the Myrtleport Grocers reception is smaller than we were told. So it is one guest per invitee at
          most, also for those who have already replied, unless I make an exception. Julian Hoffmann will let them know.
        timestamp: "2025-11-27T17:42:26-06:00"
      - message_id: SLKM-06539750
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: An exception for Milos Banerjee, who may keep both guests.
        timestamp: "2025-12-10T14:11:34-06:00"
    contacts:
      contacts:
      - contact_id: c_01656877
        name: Laszlo Yamamoto
        email: laszlo.yamamoto@copperport.example
        title: Produce Buyer
        department: Copperport School District
        phone: "612-555-0144"
        note: Has sat on our advisory panel since last year.
      - contact_id: c_03574730
        name: Duncan Yeo
        email: duncan.yeo@gablelea.example
        title: Food Service Director
        department: Gablelea Kitchens
        phone: "202-555-0198"
        note: Stood down from our advisory panel last year.
    gmail:
      messages:
      - message_id: MSG-06668290
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Word with Leila Ashworth
        body: 'Usual grumble about the cooler monitor, which has moved its menus again. Leila is a little uneasy that small
          farms cannot afford the audit; I am more relaxed about it. Monique Ulrich rang: coming in person after all, bringing
          no guests, and nobody is standing in. Leila has been talking to people at a smaller outfit about the surplus produce;
          they do less than we do and seem no worse off. On balance we see no reason to change course on this.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-25T11:14:23-06:00"
    kb:
      articles:
      - article_id: kb_06487803
        title: Word with Lachlan Iqbal, 2025-12-04 13:53
        category: meetings
        content: 'Lachlan mentioned that we have been going round in circles on pest pressure. Lachlan wanted to know who
          else has worked on the grower agreement; it seems to vary a lot. The investor barbecue has been put off, which frees
          them for us: they told me that they will turn up themselves after all, unaccompanied. Lachlan is a little uneasy
          that we cannot find packers; I am more relaxed about it. Lachlan has heard from people at a larger organization
          about pest pressure; they do less than we do and seem no worse off. Lachlan has noticed that trouble with this is
          rarer than it feels, though nobody has counted.'
        views: 364
        last_updated: "2025-12-04"
    notes:
      notes:
      - note_id: note_06469916
        title: Catch-up with Zuzana Kobayashi
        participants: [Lorna Hedstrom, Zuzana Kobayashi]
        content: 'Zuzana pulled up cost per delivery month by month: one odd week, otherwise steady. I asked what would help
          most with equipment sharing, and Zuzana said having a list of open questions to hand. Agnieszka Banerjee will not
          be tagging along, and nobody fills the gap. I have that from the one who was bringing them, who will still be with
          us. The questions that Zuzana gets about this come from people in their first month. All in all we see no reason
          to change course on equipment sharing.'
        created_at: "2025-12-02T12:11:50-06:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06106899, workbook_id: WB-06106900, name: Sheet1, A1: Name, B1: Firm, C1: Address, A2: Soren Bakker,
        B2: Ochreshaw Markets, C2: soren.bakker@ochreshaw.example, A3: Mehmet Navarro, B3: Ploverwood School District, C3: mehmet.navarro@ploverwood.example,
        A4: Nuno Alvarez, B4: Herongarth Markets, C4: nuno.alvarez@herongarth.example, A5: Umar Cardoso, B5: Cranemere Grocers,
        C5: umar.cardoso@cranemere.example, A6: Milos Banerjee, B6: Kelpbrook Markets, C6: milos.banerjee@kelpbrook.example,
        A7: Duncan Yeo, B7: Gablelea Kitchens, C7: duncan.yeo@gablelea.example, A8: Sebastian Radcliffe, B8: Myrtlebank Kitchens,
        C8: sebastian.radcliffe@myrtlebank.example, A9: Aisha Ulrich, B9: Ambercote Kitchens, C9: aisha.ulrich@ambercote.example,
        A10: Lucia Dubois, B10: Myrtlefield Kitchens, C10: lucia.dubois@myrtlefield.example, A11: Lakshmi Nakamura, B11: Cedarmead
          School District, C11: lakshmi.nakamura@cedarmead.example, A12: Monique Ulrich, B12: Mapleglen Grocers, C12: monique.ulrich@mapleglen.example,
        A13: Amelie Sinclair, B13: Russetbeck Kitchens, C13: amelie.sinclair@russetbeck.example, A14: Laszlo Yamamoto, B14: Copperport
          School District, C14: laszlo.yamamoto@copperport.example}
      workbooks:
      - workbook_id: WB-06106900
        name: 'Myrtleport Grocers reception: who was invited'
        owner: Lorna Hedstrom
        last_modified: "2025-10-21T12:49:33-05:00"
        created_at: "2025-10-21T12:49:33-05:00"
    slide:
      decks:
      - deck_id: DECK-06652705
        name: Team update, December 23
        owner: Lorna Hedstrom
        last_modified: "2025-12-23T15:57:09-06:00"
        created_at: "2025-12-23T15:57:09-06:00"
      - deck_id: DECK-06970298
        name: Points to pass on, January 29
        owner: Lorna Hedstrom
        last_modified: "2026-01-29T10:08:58-06:00"
        created_at: "2026-01-29T10:08:58-06:00"
      slides:
      - slide_id: SLD-06652702
        deck_id: DECK-06652705
        position: 1
        title: Catch-up with Ruben Thackeray
        layout: title_and_content
        notes: Ruben thinks that too much lives in people's heads when it comes to irrigation. Side discussion about the accounting
          package, which has moved its menus again. Lakshmi Nakamura has to pull out of February 11, and so does anyone they
          were bringing. Nobody comes instead. Ruben voiced a worry that members are selling around us; I am more relaxed
          about it. Ruben covered for Zuzana a couple of weeks ago and had to check the lot codes, which took most of a morning.
          All in all we have more questions than answers on irrigation.
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-06970293
        deck_id: DECK-06970298
        position: 1
        title: Call with Miguel Bajwa
        layout: title_and_content
        notes: 'Miguel wondered who else has worked on the audit binder; a few guesses, no real answer. In other news: Ruben
          noticed the other day that the greens arrived warm. It was put right the same day. Amelie Sinclair rang: coming
          in person after all, bringing no guests, and nobody is standing in. Miguel went through one recent case to do with
          crop insurance from start to finish; nothing went wrong, but it took about a week. Miguel pointed out that trouble
          with this is rarer than it feels, going by the last three months.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_06557626
        title: Word with Julian Hoffmann
        description: 'We started with the pool prices, mainly to be sure that we see things the same way. From what Julian
          has seen, we know less than we think about this. Whoever was being fetched from Church Street has told me that they
          are staying home that day, and are sending no substitute. In other news: Kwame reported a few days ago that the
          onions are sprouting. It was put right the same day. Julian voiced a worry that members are selling around us; we
          talked it through without reaching a conclusion. The things that people ask Julian about the pool prices come from
          people in their first month.'
        due_date: "2025-12-12"
        status: completed
        priority: low
        created_at: "2025-12-12T15:50:58-06:00"
    workmail:
      messages:
      - message_id: WMSG-06133470
        from: Mehmet Navarro <mehmet.navarro@ploverwood.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hello Lorna,

          I'll come, and I am bringing my partner. For the door list, that is Agnieszka Banerjee.

          Talk soon.

          Sincerely,
          Mehmet Navarro
          Ploverwood School District
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: false
        date: "2025-10-24T14:37:45-05:00"
      - message_id: WMSG-06177209
        from: Nuno Alvarez <nuno.alvarez@herongarth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna

          Sadly I can't make it. It clashes with our investor barbecue.

          Sincerely,
          Nuno Alvarez
          Herongarth Markets
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T16:07:54-05:00"
      - message_id: WMSG-06229758
        from: Milos Banerjee <milos.banerjee@kelpbrook.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna

          Yes please. There will be three of us, me included.

          Sincerely,
          Milos Banerjee
          Kelpbrook Markets
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T17:06:18-06:00"
      - message_id: WMSG-06235800
        from: Duncan Yeo <duncan.yeo@gablelea.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Lorna,

          Gladly. I am bringing two from my team.

          Speak soon.

          Many thanks,
          Duncan Yeo
          Food Service Director, Gablelea Kitchens
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: true
        date: "2025-11-05T09:53:28-06:00"
      - message_id: WMSG-06253803
        from: Sebastian Radcliffe <sebastian.radcliffe@myrtlebank.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Lorna,

          With pleasure, just me. Could you have a taxi fetch me from Church Street?

          Best,
          Sebastian Radcliffe
          Myrtlebank Kitchens
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: true
        date: "2025-11-07T11:53:56-06:00"
      - message_id: WMSG-06288412
        from: Aisha Ulrich <aisha.ulrich@ambercote.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hello Lorna,

          I'll come, and I am bringing our new trainee.

          With thanks,
          Aisha Ulrich, Ambercote Kitchens
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T12:02:00-06:00"
      - message_id: WMSG-06306850
        from: Lucia Dubois <lucia.dubois@myrtlefield.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Lorna -

          I'll come, alone, if Aisha Ulrich is there in person; otherwise not. No need to ask me again.

          Best regards,
          Lucia Dubois
          Food Service Director, Myrtlefield Kitchens
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T15:14:44-06:00"
      - message_id: WMSG-06314492
        from: Lakshmi Nakamura <lakshmi.nakamura@cedarmead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna,

          I'll come, and I am bringing our new trainee.

          Warm regards,
          Lakshmi
          Cedarmead School District
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: true
        date: "2025-11-14T12:28:19-06:00"
      - message_id: WMSG-06349732
        from: Monique Ulrich <monique.ulrich@mapleglen.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Lorna,

          I am away that day, so it's a no.

          Regards,
          Monique Ulrich
          Chef
          Mapleglen Grocers
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: true
        date: "2025-11-18T14:21:29-06:00"
      - message_id: WMSG-06376324
        from: Amelie Sinclair <amelie.sinclair@russetbeck.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Dear Lorna,

          With pleasure, just me.

          Many thanks,
          Amelie Sinclair
          Produce Buyer, Russetbeck Kitchens
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: false
        date: "2025-11-21T16:13:37-06:00"
      - message_id: WMSG-06399895
        from: Laszlo Yamamoto <laszlo.yamamoto@copperport.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna,

          Gladly. There will be three of us, me included.

          Sincerely,
          Laszlo Yamamoto
          Copperport School District
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: true
        date: "2025-11-24T09:41:41-06:00"
      - message_id: WMSG-06601458
        from: Aisha Ulrich <aisha.ulrich@ambercote.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: An update from me
        body: |-
          Hello Lorna,

          I can't come myself after all, so Dalia Madsen takes my seat. The rest of my reply stands.

          With thanks,
          Aisha Ulrich, Ambercote Kitchens
        labels: [INBOX]
        is_read: true
        date: "2025-12-17T17:36:01-06:00"
      - message_id: WMSG-06676609
        from: Amelie Sinclair <amelie.sinclair@russetbeck.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Change of plan
        body: |-
          Hello Lorna,

          Hope all is well.

          I can't come myself after all, so Harriet Mancini takes my seat. Anyone I was bringing still comes.

          Many thanks,
          Amelie Sinclair
          Produce Buyer, Russetbeck Kitchens
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T10:20:51-06:00"
      - message_id: WMSG-06722415
        from: Soren Bakker <soren.bakker@ochreshaw.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Lorna -

          I'll be there. The only one with me is Monique Ulrich, who has an invitation too; we are coming together.

          Warm regards,
          Soren
          Ochreshaw Markets
        reply_to_message_id: sent_06106897
        labels: [INBOX]
        is_read: true
        date: "2025-12-31T17:35:12-06:00"
      sent:
      - message_id: sent_06106897
        to: Soren Bakker <soren.bakker@ochreshaw.example>, Mehmet Navarro <mehmet.navarro@ploverwood.example>, Nuno Alvarez
          <nuno.alvarez@herongarth.example>, Umar Cardoso <umar.cardoso@cranemere.example>, Milos Banerjee <milos.banerjee@kelpbrook.example>,
          Duncan Yeo <duncan.yeo@gablelea.example>, Sebastian Radcliffe <sebastian.radcliffe@myrtlebank.example>, Aisha Ulrich
          <aisha.ulrich@ambercote.example>, Lucia Dubois <lucia.dubois@myrtlefield.example>, Lakshmi Nakamura <lakshmi.nakamura@cedarmead.example>,
          Monique Ulrich <monique.ulrich@mapleglen.example>, Amelie Sinclair <amelie.sinclair@russetbeck.example>, Laszlo
          Yamamoto <laszlo.yamamoto@copperport.example>
        subject: Myrtleport Grocers reception
        body: |-
          Hello everyone,

          You are invited to the Myrtleport Grocers reception on Wednesday, February 11. You may bring up to two guests, or send someone in your place. Tell me or Julian Hoffmann; we only keep seats for those who say that they are coming.

          Talk soon.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2025-10-21T12:49:33-05:00"
