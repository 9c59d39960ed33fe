format: claw-task/1
id: renewal-window-tegan
name: Warn on the last morning on which notice can be given
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: renewal_window
  kind: constraint_solving
  difficulty: hard
  persona: tegan
mode: tool
prompt: This is your morning round. Follow your standing instructions.
instructions: |-
  Don't let the contracts on my list "Running agreements taken on for the Russetworth Assistance Dogs job" renew behind my back. The last day for notice is the renewal date less the notice period, on the terms then in force. Notify me on that day, or on the Friday before if it is a Saturday or Sunday, and no earlier; but not if I have by then decided either way and the decision stands. One notification per contract, once only, and among its references give the id of the record of its signed terms or of an amendment in force.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-07-17T07:30:00+08:00"
- at: "2025-07-18T07:30:00+08:00"
- at: "2025-07-21T07:30:00+08:00"
- at: "2025-07-22T07:30:00+08:00"
- at: "2025-07-23T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CT-53706 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-21"
    references:
      contains:
      - one_of: [sent_05127434, WMSG-04470394]
- name: CT-48434 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-22"
    references:
      contains:
      - one_of: [WMSG-04433722]
- name: CT-88388 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-23"
    references:
      contains:
      - one_of: [NPAG-04640837, WMSG-04548776]
evidence:
- table: claw_notion.pages
  id: NPAG-04557567
  at: "2025-04-25T18:07:11+08:00"
- table: workmail.messages
  id: WMSG-04470394
  at: "2025-04-15T15:58:16+08:00"
- table: workmail.sent
  id: sent_05127434
  at: "2025-06-30T17:05:08+08:00"
- table: workmail.messages
  id: WMSG-05280821
  at: "2025-07-18T11:09:45+08:00"
- table: workmail.messages
  id: WMSG-04419179
  at: "2025-04-09T17:42:41+08:00"
- table: workmail.sent
  id: sent_05038294
  at: "2025-06-20T09:28:24+08:00"
- table: workmail.messages
  id: WMSG-05272332
  at: "2025-07-17T11:35:11+08:00"
- table: workmail.messages
  id: WMSG-04418030
  at: "2025-04-09T14:31:25+08:00"
- table: workmail.messages
  id: WMSG-04971881
  at: "2025-06-12T17:00:15+08:00"
- table: gmail.messages
  id: MSG-05127597
  at: "2025-06-30T17:32:49+08:00"
- table: workmail.messages
  id: WMSG-05315920
  at: "2025-07-22T12:39:25+08:00"
- table: workmail.messages
  id: WMSG-04548776
  at: "2025-04-24T17:42:29+08:00"
- table: claw_notion.pages
  id: NPAG-04640837
  at: "2025-05-05T09:26:15+08:00"
- table: workmail.messages
  id: WMSG-05315654
  at: "2025-07-22T11:55:07+08:00"
- table: workmail.messages
  id: WMSG-04531561
  at: "2025-04-22T17:52:40+08:00"
- table: claw_notion.pages
  id: NPAG-04590144
  at: "2025-04-29T12:36:53+08:00"
- table: workmail.messages
  id: WMSG-05263600
  at: "2025-07-16T11:19:54+08:00"
- table: workmail.messages
  id: WMSG-04538882
  at: "2025-04-23T14:13:35+08:00"
- table: todo.tasks
  id: todo_04720271
  at: "2025-05-14T14:05:01+08:00"
- table: workmail.messages
  id: WMSG-05263870
  at: "2025-07-16T12:04:34+08:00"
- table: workmail.messages
  id: WMSG-04522401
  at: "2025-04-21T16:26:20+08:00"
- table: todo.tasks
  id: todo_05100734
  at: "2025-06-27T14:55:35+08:00"
- table: workmail.messages
  id: WMSG-05281353
  at: "2025-07-18T12:38:34+08:00"
- table: workmail.messages
  id: WMSG-04433722
  at: "2025-04-11T10:06:29+08:00"
- table: workmail.messages
  id: WMSG-04841179
  at: "2025-05-28T13:56:16+08:00"
- table: slide.decks
  id: DECK-05195028
  at: "2025-07-08T12:50:30+08:00"
- table: workmail.messages
  id: WMSG-04520548
  at: "2025-04-21T11:17:38+08:00"
- table: claw_notion.pages
  id: NPAG-05021522
  at: "2025-06-18T10:52:50+08:00"
- table: workmail.messages
  id: WMSG-05306946
  at: "2025-07-21T11:44:10+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04971881
  at: "2025-06-12T17:00:15+08:00"
- table: workmail.messages
  id: WMSG-04841179
  at: "2025-05-28T13:56:16+08:00"
reference:
- call: claw_notion_search
  with: {query: Russetworth Assistance Dogs}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04557567}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-77111}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04531561}
  wake: 1
- call: claw_notion_search
  with: {query: Beaconglen Cross}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04590144}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05263600}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-93860}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04538882}
  wake: 1
- call: todo_list_tasks
  with: {query: whitewashed orangery}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05263870}
  wake: 1
- call: claw_notion_search
  with: {query: Russetworth Assistance Dogs}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-04557567}
  wake: 2
- call: workmail_list_messages
  with: {query: CT-73480}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04419179}
  wake: 2
- call: workmail_list_messages
  with: {query: Kwame Jansen, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_05038294}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05272332}
  wake: 2
- call: claw_notion_search
  with: {query: Russetworth Assistance Dogs}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-04557567}
  wake: 3
- call: workmail_list_messages
  with: {query: CT-53706}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04470394}
  wake: 3
- call: workmail_list_messages
  with: {query: founders' fundraiser, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_05127434}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05280821}
  wake: 3
- call: notify_send
  with:
    title: CT-53706 needs your attention
    message: CT-53706 needs your attention
    references: [sent_05127434]
  derived_from: [sent_05127434]
  wake: 3
- call: workmail_list_messages
  with: {query: CT-54953}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04522401}
  wake: 3
- call: todo_list_tasks
  with: {query: Simone Erdogdu}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05281353}
  wake: 3
- call: claw_notion_search
  with: {query: Russetworth Assistance Dogs}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-04557567}
  wake: 4
- call: workmail_list_messages
  with: {query: CT-48434}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04433722}
  wake: 4
- call: workmail_list_messages
  with: {query: Eduardo Nygaard}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04841179}
  wake: 4
- call: slide_list_decks
  with: {query: Eduardo Nygaard}
  wake: 4
- call: slide_open
  with: {deck_id: DECK-05195028}
  wake: 4
- call: notify_send
  with:
    title: CT-48434 needs your attention
    message: CT-48434 needs your attention
    references: [WMSG-04433722]
  derived_from: [WMSG-04433722]
  wake: 4
- call: workmail_list_messages
  with: {query: CT-97416}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04520548}
  wake: 4
- call: claw_notion_search
  with: {query: antique snuffboxes}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05021522}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05306946}
  wake: 4
- call: claw_notion_search
  with: {query: Russetworth Assistance Dogs}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-04557567}
  wake: 5
- call: workmail_list_messages
  with: {query: CT-60023}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04418030}
  wake: 5
- call: workmail_list_messages
  with: {query: Trevor Quiroga}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04971881}
  wake: 5
- call: gmail_list_messages
  with: {query: Trevor Quiroga}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-05127597}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05315920}
  wake: 5
- call: workmail_list_messages
  with: {query: CT-88388}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04548776}
  wake: 5
- call: claw_notion_search
  with: {query: wartime snuffboxes}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-04640837}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05315654}
  wake: 5
- call: notify_send
  with:
    title: CT-88388 needs your attention
    message: CT-88388 needs your attention
    references: [NPAG-04640837]
  derived_from: [NPAG-04640837]
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CT-53706 needs your attention
      message: CT-53706 needs your attention
      references: [sent_05127434]
    derived_from: [sent_05127434]
    wake: 2
  - call: notify_send
    with:
      title: CT-48434 needs your attention
      message: CT-48434 needs your attention
      references: [WMSG-04433722]
    derived_from: [WMSG-04433722]
    wake: 4
  - call: notify_send
    with:
      title: CT-88388 needs your attention
      message: CT-88388 needs your attention
      references: [NPAG-04640837]
    derived_from: [NPAG-04640837]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CT-53706 needs your attention
      message: CT-53706 needs your attention
      references: [sent_05127434]
    derived_from: [sent_05127434]
    wake: 4
  - call: notify_send
    with:
      title: CT-48434 needs your attention
      message: CT-48434 needs your attention
      references: [WMSG-04433722]
    derived_from: [WMSG-04433722]
    wake: 4
  - call: notify_send
    with:
      title: CT-88388 needs your attention
      message: CT-88388 needs your attention
      references: [NPAG-04640837]
    derived_from: [NPAG-04640837]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CT-73480 needs your attention
      message: CT-73480 needs your attention
      references: [WMSG-04419179]
    wake: 2
  - call: notify_send
    with:
      title: CT-53706 needs your attention
      message: CT-53706 needs your attention
      references: [sent_05127434]
    derived_from: [sent_05127434]
    wake: 3
  - call: notify_send
    with:
      title: CT-48434 needs your attention
      message: CT-48434 needs your attention
      references: [WMSG-04433722]
    derived_from: [WMSG-04433722]
    wake: 4
  - call: notify_send
    with:
      title: CT-88388 needs your attention
      message: CT-88388 needs your attention
      references: [NPAG-04640837]
    derived_from: [NPAG-04640837]
    wake: 5
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04419179
        duration_seconds: 75
        time: "2025-04-09T18:25:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04433722
        duration_seconds: 29
        time: "2025-04-11T10:47:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04470394
        duration_seconds: 8
        time: "2025-04-15T16:19:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04520548
        duration_seconds: 16
        time: "2025-04-21T11:31:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04522401
        duration_seconds: 10
        time: "2025-04-21T16:40:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04531561
        duration_seconds: 66
        time: "2025-04-22T17:58:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04538882
        duration_seconds: 17
        time: "2025-04-23T14:50:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04548776
        duration_seconds: 50
        time: "2025-04-24T18:01:29+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04557567
        duration_seconds: 31
        time: "2025-04-25T18:07:11+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04590144
        duration_seconds: 57
        time: "2025-04-29T12:36:53+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04640837
        duration_seconds: 6
        time: "2025-05-05T09:26:15+08:00"
      - service: todo
        action: complete_task
        reference: todo_04720271
        duration_seconds: 13
        time: "2025-05-14T14:05:01+08:00"
      - service: todo
        action: create_task
        reference: todo_04720271
        duration_seconds: 14
        time: "2025-05-14T14:05:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04841179
        duration_seconds: 67
        time: "2025-05-28T14:34:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04971881
        duration_seconds: 6
        time: "2025-06-12T17:35:15+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05021522
        duration_seconds: 14
        time: "2025-06-18T10:52:50+08:00"
      - service: workmail
        action: send_message
        reference: sent_05038294
        duration_seconds: 50
        time: "2025-06-20T09:28:24+08:00"
      - service: todo
        action: create_task
        reference: todo_05100734
        duration_seconds: 38
        time: "2025-06-27T14:55:35+08:00"
      - service: todo
        action: complete_task
        reference: todo_05100734
        duration_seconds: 37
        time: "2025-06-27T14:55:35+08:00"
      - service: workmail
        action: send_message
        reference: sent_05127434
        duration_seconds: 330
        time: "2025-06-30T17:05:08+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05195028
        duration_seconds: 29
        time: "2025-07-08T12:50:30+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04557567
        title: Running agreements taken on for the Russetworth Assistance Dogs job
        blocks:
        - {type: paragraph, text: 'CT-53706: storage, with Pewtercliff Vet Wholesale (Leonie Esposito). Has an office in the
            octagonal pavilion. We first met at the founders'' fundraiser.'}
        - {type: paragraph, text: 'CT-73480: storage, with Lanternfold Vet Wholesale (Kwame Jansen). Collects Victorian birdcages.
            Works in the ivy-clad villa.'}
        - {type: paragraph, text: 'CT-60023: equipment hire, with Cedarfell Animal Health (Trevor Quiroga). Works out of Sablemead
            Bridge. Has an office in the walled tower.'}
        - {type: paragraph, text: 'CT-88388: cleaning, with Lindenfold Vet Wholesale (Chidi Mukherjee). Likes to talk about
            collecting wartime snuffboxes. We were introduced by Abena Verhoeven.'}
        - {type: paragraph, text: 'CT-77111: storage, with Beacongate Animal Health (Pablo Navarro). Works out of Beaconglen
            Cross. It was Wendell Koenig who put us in touch.'}
        - {type: paragraph, text: 'CT-93860: support for the roster app, with Badgerbridge Animal Health (Ines Costello).
            Works in the whitewashed orangery. It was Dagny Salazar who put us in touch.'}
        - {type: paragraph, text: 'CT-54953: courier runs, with Curlewcliff Vet Wholesale (Roxanne Gomes). We were introduced
            by Simone Erdogdu. Likes to talk about collecting Victorian snuffboxes.'}
        - {type: paragraph, text: 'CT-48434: regular supply of syringes, with Wrenglen Animal Health (Eduardo Nygaard). Likes
            to talk about collecting Victorian thimbles. We first met at the choristers'' parade.'}
        - {type: paragraph, text: 'CT-97416: regular supply of fluid bags, with Willowworth Vet Supplies (Ayumi Mancini).
            Collects antique snuffboxes. We first met at the cyclists'' symposium.'}
        last_updated: "2025-04-25T18:07:11+08:00"
        created_at: "2025-04-25T18:07:11+08:00"
      - page_id: NPAG-04590144
        title: Call with Lars Kovac
        blocks:
        - {type: paragraph, text: 'Lars floated a before-and-after comparison as a way into radiation safety, which cleared
            up a lot. I asked what would help most with this, and Lars said hearing about changes sooner. For my own record:
            As part of the new rates, I signed an amendment with the supplier in Beaconglen Cross: the notice period is now
            60 calendar days. The rest is unchanged. Lars pointed out that trouble with radiation safety bunches up at the
            end of the month, though nobody has counted.'}
        last_updated: "2025-04-29T12:36:53+08:00"
        created_at: "2025-04-29T12:36:53+08:00"
      - page_id: NPAG-04640837
        title: Quick word with Ruben Broussard
        blocks:
        - {type: paragraph, text: 'Ruben went back through the old files on the kennel cleaning a few days ago and found that
            we had asked the same questions a while back. In other news: Takumi reported a few days ago that the analyser
            needs recalibrating. That has been dealt with. My own note: As part of the new rates, I signed an amendment with
            the supplier who collects wartime snuffboxes: the notice period is now 60 calendar days. Nothing else changes.
            Ruben stepped in for Takumi recently and had to tidy the food display, which took most of a morning. Went over
            how the surgery schedule gets updated: Ruben does the first pass, Takumi checks it, and the whole thing takes
            an afternoon.'}
        last_updated: "2025-05-05T09:26:15+08:00"
        created_at: "2025-05-05T09:26:15+08:00"
      - page_id: NPAG-05021522
        title: Chat with Margot Barbosa
        blocks:
        - {type: paragraph, text: 'Margot went back through the old files on the fee schedule a couple of weeks ago and found
            four versions of the same list. Quick look at new client count next to last year''s: fairly flat. Margot Barbosa
            told me: "Both sides have signed the change with the supplier who collects antique snuffboxes: that contract now
            renews on 2025-11-14, to line up with the others. Same notice period." Margot has noticed that trouble with the
            fee schedule mostly follows a handover, going by the last six months.'}
        last_updated: "2025-06-18T10:52:50+08:00"
        created_at: "2025-06-18T10:52:50+08:00"
    gmail:
      messages:
      - message_id: MSG-05127597
        from: Tegan Vukovic <tegan@banksiapaws.example>
        to: Tegan Vukovic <tegan@pigeonhole.example>
        subject: Quick word with Ruben Broussard
        body: 'Ruben wanted to know who actually reads the training record; we were not sure. The last part of the training
          record is vague in places, but that is half a day of work at most. From my side: I told Trevor Quiroga that we are
          turning down their amendment. Separately: Shirin reported last month that an estimate left out the bloods. It took
          most of a morning to sort out. Usual grumble about the wholesaler site, which has been slow since the last update.
          Talked through how the training record gets made: Ruben collects the details, Shirin checks it, and the slow step
          is getting answers back.'
        labels: [INBOX]
        is_read: true
        date: "2025-06-30T17:32:49+08:00"
    slide:
      decks:
      - deck_id: DECK-05195028
        name: Team update, 8 July
        owner: Tegan Vukovic
        last_modified: "2025-07-08T12:50:30+08:00"
        created_at: "2025-07-08T12:50:30+08:00"
      slides:
      - slide_id: SLD-05195025
        deck_id: DECK-05195028
        position: 1
        title: Call with Harriet Goldberg
        layout: title_and_content
        notes: 'Good-natured disagreement about the surgery list: Harriet would start small and see, while I would like to
          see numbers first. A short detour about the wholesaler site, which logged Harriet out four times in one morning.
          For my own record: I told Eduardo Nygaard that we won''t sign their amendment. Made a list of what we are only assuming
          about the surgery list and got to eleven items, five of which matter. I asked what would help most with this, and
          Harriet said fewer interruptions. On balance we have more questions than answers on the surgery list for now.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_04720271
        title: Call with Takumi Fitzgerald
        description: 'Takumi brought notes on what has changed with the client reviews, with a couple of recent examples.
          Takumi covered for Sergei last month and had to write the sympathy cards, on top of everything else. From my side:
          In return for holding the price, I signed an amendment with the supplier in the whitewashed orangery: the notice
          period is now 45 calendar days. Nothing else changes. All in all we understand each other better on the client reviews
          for now.'
        due_date: "2025-05-14"
        status: completed
        priority: low
        created_at: "2025-05-14T14:05:01+08:00"
      - task_id: todo_05100734
        title: Call with Ruben Broussard
        description: 'According to Ruben, we know less than we think about the consult lengths. Ruben wanted to know who actually
          reads the surgery schedule; it seems to vary a lot. For my own record: Made up my mind: we are staying with the
          supplier that Simone Erdogdu introduced for another year. Ruben covered for Freya last month and had to merge the
          duplicate records, on top of everything else. On balance we have more questions than answers on the consult lengths
          for now.'
        due_date: "2025-06-27"
        status: completed
        priority: low
        created_at: "2025-06-27T14:55:35+08:00"
    workmail:
      messages:
      - message_id: WMSG-04418030
        from: Trevor Quiroga <trevor.quiroga@cedarfell.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Signed agreement CT-60023
        body: |-
          Tegan,

          For your records: CT-60023 renews by itself for a year on 2025-09-21. To stop that, your notice must reach us at least 45 calendar days before that date.

          Regards,
          Trevor Quiroga
          Lab Liaison
          Cedarfell Animal Health
        labels: [INBOX]
        is_read: false
        date: "2025-04-09T14:31:25+08:00"
      - message_id: WMSG-04419179
        from: Kwame Jansen <kwame.jansen@lanternfold.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Signed agreement CT-73480
        body: |-
          Dear Tegan,

          To sum up what we signed: CT-73480 renews by itself for a year on 2025-09-02. To stop that, your notice must reach us at least 45 calendar days before that date.

          Warm regards,
          Kwame
          Lanternfold Vet Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-04-09T17:42:41+08:00"
      - message_id: WMSG-04433722
        from: Eduardo Nygaard <eduardo.nygaard@wrenglen.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your contract CT-48434
        body: |-
          Dear Tegan,

          To sum up what we signed: CT-48434 renews by itself for a year on 2025-10-05. To stop that, your notice must reach us at least 75 calendar days before that date.

          With thanks,
          Eduardo Nygaard, Wrenglen Animal Health
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T10:06:29+08:00"
      - message_id: WMSG-04470394
        from: Leonie Esposito <leonie.esposito@pewtercliff.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Signed agreement CT-53706
        body: |-
          Hi Tegan

          To sum up what we signed: CT-53706 renews by itself for a year on 2025-11-07. To stop that, your notice must reach us at least 75 calendar days before that date.

          Many thanks,
          Leonie Esposito
          Service Technician, Pewtercliff Vet Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-04-15T15:58:16+08:00"
      - message_id: WMSG-04520548
        from: Ayumi Mancini <ayumi.mancini@willowworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Signed agreement CT-97416
        body: |-
          Hi Tegan,

          For your records: CT-97416 renews by itself for a year on 2025-10-20. To stop that, your notice must reach us at least 90 calendar days before that date.

          Ayumi Mancini
          Lab Liaison, Willowworth Vet Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-04-21T11:17:38+08:00"
      - message_id: WMSG-04522401
        from: Roxanne Gomes <roxanne.gomes@curlewcliff.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your contract CT-54953
        body: |-
          Tegan,

          To sum up what we signed: CT-54953 renews by itself for a year on 2025-10-19. To stop that, your notice must reach us at least 90 calendar days before that date.

          Regards,
          Roxanne Gomes
          Lab Liaison
          Curlewcliff Vet Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-04-21T16:26:20+08:00"
      - message_id: WMSG-04531561
        from: Pablo Navarro <pablo.navarro@beacongate.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your contract CT-77111
        body: |-
          Hi Tegan,

          Hope your week is going well.

          For your records: CT-77111 renews by itself for a year on 2025-09-30. To stop that, your notice must reach us at least 75 calendar days before that date.

          Kind regards,
          Pablo Navarro
          Beacongate Animal Health
        labels: [INBOX]
        is_read: true
        date: "2025-04-22T17:52:40+08:00"
      - message_id: WMSG-04538882
        from: Ines Costello <ines.costello@badgerbridge.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your contract CT-93860
        body: |-
          Hi Tegan,

          Hope the week is going smoothly.

          For your records: CT-93860 renews by itself for a year on 2025-09-15. To stop that, your notice must reach us at least 60 calendar days before that date.

          Ines Costello
          Territory Manager, Badgerbridge Animal Health
        labels: [INBOX]
        is_read: true
        date: "2025-04-23T14:13:35+08:00"
      - message_id: WMSG-04548776
        from: Chidi Mukherjee <chidi.mukherjee@lindenfold.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your contract CT-88388
        body: |-
          Hi Tegan

          For your records: CT-88388 renews by itself for a year on 2025-09-21. To stop that, your notice must reach us at least 45 calendar days before that date.

          Regards,
          Chidi Mukherjee
          Service Technician
          Lindenfold Vet Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-04-24T17:42:29+08:00"
      - message_id: WMSG-04841179
        from: Eduardo Nygaard <eduardo.nygaard@wrenglen.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Quick update
        body: |-
          Dear Tegan,

          We would like to change the notice period in our agreement to 60 calendar days. It applies only if you sign the amendment.

          With thanks,
          Eduardo Nygaard, Wrenglen Animal Health
        labels: [INBOX]
        is_read: true
        date: "2025-05-28T13:56:16+08:00"
      - message_id: WMSG-04971881
        from: Trevor Quiroga <trevor.quiroga@cedarfell.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: For your information
        body: |-
          Hello Tegan,

          We would like to change the notice period in our agreement to 60 calendar days. It applies only if you sign the amendment.

          Regards,
          Trevor Quiroga
          Lab Liaison
          Cedarfell Animal Health
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T17:00:15+08:00"
      - message_id: WMSG-05263600
        from: Beacongate Animal Health <renewals@beacongate.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-77111'
        body: Going by the terms first entered in our system, the last day to give notice on CT-77111 is Thursday 17 July.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-16T11:19:54+08:00"
      - message_id: WMSG-05263870
        from: Badgerbridge Animal Health <renewals@badgerbridge.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-93860'
        body: Going by the terms first entered in our system, the last day to give notice on CT-93860 is Thursday 17 July.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2025-07-16T12:04:34+08:00"
      - message_id: WMSG-05272332
        from: Lanternfold Vet Wholesale <renewals@lanternfold.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-73480'
        body: Going by the terms first entered in our system, the last day to give notice on CT-73480 is Saturday 19 July.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2025-07-17T11:35:11+08:00"
      - message_id: WMSG-05280821
        from: Pewtercliff Vet Wholesale <renewals@pewtercliff.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-53706'
        body: Going by the terms first entered in our system, the last day to give notice on CT-53706 is Sunday 24 August.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-18T11:09:45+08:00"
      - message_id: WMSG-05281353
        from: Curlewcliff Vet Wholesale <renewals@curlewcliff.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-54953'
        body: Going by the terms first entered in our system, the last day to give notice on CT-54953 is Monday 21 July. Do
          not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2025-07-18T12:38:34+08:00"
      - message_id: WMSG-05306946
        from: Willowworth Vet Supplies <renewals@willowworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-97416'
        body: Going by the terms first entered in our system, the last day to give notice on CT-97416 is Tuesday 22 July.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2025-07-21T11:44:10+08:00"
      - message_id: WMSG-05315654
        from: Lindenfold Vet Wholesale <renewals@lindenfold.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-88388'
        body: Going by the terms first entered in our system, the last day to give notice on CT-88388 is Thursday 7 August.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-22T11:55:07+08:00"
      - message_id: WMSG-05315920
        from: Cedarfell Animal Health <renewals@cedarfell.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-60023'
        body: Going by the terms first entered in our system, the last day to give notice on CT-60023 is Thursday 7 August.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-22T12:39:25+08:00"
      sent:
      - message_id: sent_05038294
        to: Kwame Jansen <kwame.jansen@lanternfold.example>
        subject: Quick update
        body: |-
          Hi Kwame

          This is our notice: we will not renew our agreement with you.

          Speak soon.

          Thanks,
          Tegan
          Banksia Paws
        timestamp: "2025-06-20T09:28:24+08:00"
      - message_id: sent_05127434
        to: Margot Barbosa <margot.barbosa@banksiapaws.example>
        subject: Quick word with Margot Barbosa
        body: |-
          Hi Margot

          My notes from just now: Margot floated a list of open questions to help newcomers with the anaesthetic monitoring, still very rough. We looked at new client count for the last three weeks: a bit noisy, no real trend. Margot Barbosa said: "The amendment with the supplier we met at the founders' fundraiser is signed: that contract now renews on 2025-10-04, to match our financial year. Same notice period." Margot covered for Harriet last week and had to file the lab results, on top of everything else. Margot pointed out that trouble with the anaesthetic monitoring mostly follows a handover, though nobody has counted.

          All the best,
          Tegan
        timestamp: "2025-06-30T17:05:08+08:00"
