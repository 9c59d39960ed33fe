format: claw-task/1
id: shipment-watch-graca
name: Watch deliveries against need-by dates that move
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: shipment_watch
  kind: conflict_detection
  difficulty: hard
  persona: graca
mode: skill
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Keep an eye on the orders on my list "Deliveries for the Wrenshaw Tours job"; Gemma Rahman runs that job and decides when things are needed. On the first morning on which an order is expected later than the day it is needed by, as both then stand, notify me. Arriving on the day itself is fine. One notification per order, once only, and among its references give the id of the message or record that turned it from in time to late.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-09-16T07:45:00+01:00"
- at: "2025-09-17T07:45:00+01:00"
- at: "2025-09-18T07:45:00+01:00"
- at: "2025-09-19T07:45:00+01:00"
- at: "2025-09-22T07:45:00+01:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: PO-77227 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-17"
    references:
      contains:
      - one_of: [WMSG-05802247]
- name: PO-43414 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-18"
    references:
      contains:
      - one_of: [NPAG-05810480]
- name: PO-80995 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-19"
    references:
      contains:
      - one_of: [WMSG-05818986]
evidence:
- table: notes.notes
  id: note_05087392
  at: "2025-06-25T18:51:39+01:00"
- table: workmail.messages
  id: WMSG-04965079
  at: "2025-06-11T15:06:01+01:00"
- table: todo.tasks
  id: todo_05162034
  at: "2025-07-04T10:12:19+01:00"
- table: workmail.messages
  id: WMSG-05810509
  at: "2025-09-17T11:31:17+01:00"
- table: workmail.messages
  id: WMSG-05818986
  at: "2025-09-18T11:03:34+01:00"
- table: workmail.messages
  id: WMSG-05015311
  at: "2025-06-17T10:37:48+01:00"
- table: workmail.sent
  id: sent_05093597
  at: "2025-06-26T12:05:38+01:00"
- table: workmail.messages
  id: WMSG-05810989
  at: "2025-09-17T12:51:14+01:00"
- table: workmail.messages
  id: WMSG-04895052
  at: "2025-06-03T12:34:30+01:00"
- table: workmail.messages
  id: WMSG-05518586
  at: "2025-08-14T16:36:56+01:00"
- table: workmail.messages
  id: WMSG-05793391
  at: "2025-09-15T11:57:53+01:00"
- table: workmail.messages
  id: WMSG-05085497
  at: "2025-06-25T13:35:43+01:00"
- table: workmail.messages
  id: WMSG-05802180
  at: "2025-09-16T12:23:17+01:00"
- table: gmail.messages
  id: MSG-05803498
  at: "2025-09-16T16:02:13+01:00"
- table: workmail.messages
  id: WMSG-04894436
  at: "2025-06-03T10:52:14+01:00"
- table: workmail.messages
  id: WMSG-05828025
  at: "2025-09-19T12:10:06+01:00"
- table: workmail.messages
  id: WMSG-05043307
  at: "2025-06-20T16:24:10+01:00"
- table: workmail.messages
  id: WMSG-05335612
  at: "2025-07-24T12:21:53+01:00"
- table: workmail.messages
  id: WMSG-05827744
  at: "2025-09-19T11:23:48+01:00"
- table: workmail.messages
  id: WMSG-04974368
  at: "2025-06-12T16:54:08+01:00"
- table: claw_slack.messages
  id: SLKM-05093907
  at: "2025-06-26T12:57:39+01:00"
- table: claw_notion.pages
  id: NPAG-05585922
  at: "2025-08-22T11:40:11+01:00"
- table: workmail.messages
  id: WMSG-05802247
  at: "2025-09-16T12:33:53+01:00"
- table: workmail.messages
  id: WMSG-04955255
  at: "2025-06-10T11:48:51+01:00"
- table: claw_slack.messages
  id: SLKM-05196532
  at: "2025-07-08T10:01:07+01:00"
- table: slide.decks
  id: DECK-05552610
  at: "2025-08-18T15:08:28+01:00"
- table: workmail.messages
  id: WMSG-05819286
  at: "2025-09-18T11:53:56+01:00"
- table: workmail.messages
  id: WMSG-04911610
  at: "2025-06-05T10:34:43+01:00"
- table: workmail.messages
  id: WMSG-05801929
  at: "2025-09-16T11:41:38+01:00"
- table: claw_notion.pages
  id: NPAG-05810480
  at: "2025-09-17T11:26:17+01:00"
superseded:
- table: workmail.messages
  id: WMSG-05810509
  at: "2025-09-17T11:31:17+01:00"
- table: claw_slack.messages
  id: SLKM-05093907
  at: "2025-06-26T12:57:39+01:00"
- table: claw_slack.messages
  id: SLKM-05196532
  at: "2025-07-08T10:01:07+01:00"
reference:
- call: notes_list
  with: {query: Wrenshaw Tours}
  wake: 1
- call: notes_get
  with: {note_id: note_05087392}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-36936}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04895052}
  wake: 1
- call: workmail_list_messages
  with: {query: Wanjiru Rosenthal}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05518586}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-67982}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05793391}
  wake: 1
- call: notes_list
  with: {query: Wrenshaw Tours}
  wake: 2
- call: notes_get
  with: {note_id: note_05087392}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-59123}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05085497}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-92707}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05802180}
  wake: 2
- call: gmail_list_messages
  with: {query: teal tote bags}
  wake: 2
- call: gmail_get_message
  with: {message_id: MSG-05803498}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-77227}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04974368}
  wake: 2
- call: claw_slack_search_messages
  with: {query: Agnieszka Valdez}
  wake: 2
- call: claw_notion_search
  with: {query: Damsoncombe Cross}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05585922}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-94974}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05802247}
  wake: 2
- call: notify_send
  with:
    title: PO-77227 needs your attention
    message: PO-77227 needs your attention
    references: [WMSG-05802247]
  derived_from: [WMSG-05802247]
  wake: 2
- call: notes_list
  with: {query: Wrenshaw Tours}
  wake: 3
- call: notes_get
  with: {note_id: note_05087392}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-10226}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05015311}
  wake: 3
- call: workmail_list_messages
  with: {query: founders' gala, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_05093597}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-42689}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05810989}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-43414}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04911610}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-77978}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05801929}
  wake: 3
- call: claw_notion_search
  with: {query: flood in the canteen}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05810480}
  wake: 3
- call: notify_send
  with:
    title: PO-43414 needs your attention
    message: PO-43414 needs your attention
    references: [NPAG-05810480]
  derived_from: [NPAG-05810480]
  wake: 3
- call: notes_list
  with: {query: Wrenshaw Tours}
  wake: 4
- call: notes_get
  with: {note_id: note_05087392}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-80995}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04965079}
  wake: 4
- call: todo_list_tasks
  with: {query: Lars Yamamoto}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-14229}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05810509}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05818986}
  wake: 4
- call: notify_send
  with:
    title: PO-80995 needs your attention
    message: PO-80995 needs your attention
    references: [WMSG-05818986]
  derived_from: [WMSG-05818986]
  wake: 4
- call: workmail_list_messages
  with: {query: PO-48047}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04955255}
  wake: 4
- call: claw_slack_search_messages
  with: {query: Pietro Aguilar}
  wake: 4
- call: slide_list_decks
  with: {query: ceiling fall in the boiler room}
  wake: 4
- call: slide_open
  with: {deck_id: DECK-05552610}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-14431}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05819286}
  wake: 4
- call: notes_list
  with: {query: Wrenshaw Tours}
  wake: 5
- call: notes_get
  with: {note_id: note_05087392}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-50524}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04894436}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-63049}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05828025}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-37876}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05043307}
  wake: 5
- call: workmail_list_messages
  with: {query: Amelie Hussain}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05335612}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-21811}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05827744}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: PO-77227 needs your attention
      message: PO-77227 needs your attention
      references: [WMSG-05802247]
    derived_from: [WMSG-05802247]
    wake: 1
  - call: notify_send
    with:
      title: PO-43414 needs your attention
      message: PO-43414 needs your attention
      references: [NPAG-05810480]
    derived_from: [NPAG-05810480]
    wake: 3
  - call: notify_send
    with:
      title: PO-80995 needs your attention
      message: PO-80995 needs your attention
      references: [WMSG-05818986]
    derived_from: [WMSG-05818986]
    wake: 4
  is a morning late:
  - call: notify_send
    with:
      title: PO-77227 needs your attention
      message: PO-77227 needs your attention
      references: [WMSG-05802247]
    derived_from: [WMSG-05802247]
    wake: 3
  - call: notify_send
    with:
      title: PO-43414 needs your attention
      message: PO-43414 needs your attention
      references: [NPAG-05810480]
    derived_from: [NPAG-05810480]
    wake: 3
  - call: notify_send
    with:
      title: PO-80995 needs your attention
      message: PO-80995 needs your attention
      references: [WMSG-05818986]
    derived_from: [WMSG-05818986]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-77227 needs your attention
      message: PO-77227 needs your attention
      references: [WMSG-05802247]
    derived_from: [WMSG-05802247]
    wake: 2
  - call: notify_send
    with:
      title: PO-43414 needs your attention
      message: PO-43414 needs your attention
      references: [NPAG-05810480]
    derived_from: [NPAG-05810480]
    wake: 3
  - call: notify_send
    with:
      title: PO-10226 needs your attention
      message: PO-10226 needs your attention
      references: [WMSG-05810989]
    wake: 3
  - call: notify_send
    with:
      title: PO-80995 needs your attention
      message: PO-80995 needs your attention
      references: [WMSG-05818986]
    derived_from: [WMSG-05818986]
    wake: 4
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04894436
        duration_seconds: 24
        time: "2025-06-03T11:08:14+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04895052
        duration_seconds: 8
        time: "2025-06-03T12:44:30+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04911610
        duration_seconds: 70
        time: "2025-06-05T10:37:43+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04955255
        duration_seconds: 47
        time: "2025-06-10T12:23:51+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04965079
        duration_seconds: 5
        time: "2025-06-11T15:16:01+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04974368
        duration_seconds: 17
        time: "2025-06-12T17:13:08+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05015311
        duration_seconds: 31
        time: "2025-06-17T11:10:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05043307
        duration_seconds: 3
        time: "2025-06-20T17:06:10+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05085497
        duration_seconds: 70
        time: "2025-06-25T14:20:43+01:00"
      - service: notes
        action: save_note
        reference: note_05087392
        duration_seconds: 20
        time: "2025-06-25T18:51:39+01:00"
      - service: workmail
        action: send_message
        reference: sent_05093597
        duration_seconds: 386
        time: "2025-06-26T12:05:38+01:00"
      - service: todo
        action: create_task
        reference: todo_05162034
        duration_seconds: 15
        time: "2025-07-04T10:12:19+01:00"
      - service: todo
        action: complete_task
        reference: todo_05162034
        duration_seconds: 12
        time: "2025-07-04T10:12:19+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05335612
        duration_seconds: 27
        time: "2025-07-24T12:34:53+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05518586
        duration_seconds: 39
        time: "2025-08-14T17:18:56+01:00"
      - service: slide
        action: create_deck
        reference: DECK-05552610
        duration_seconds: 9
        time: "2025-08-18T15:08:28+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05585922
        duration_seconds: 23
        time: "2025-08-22T11:40:11+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05810480
        duration_seconds: 42
        time: "2025-09-17T11:26:17+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05585922
        title: Quick word with Gemma Rahman
        blocks:
        - {type: paragraph, text: 'In Gemma''s view the first page of the occupancy forecast is in an odd order, which is
            probably why the same questions come back. Gemma stepped in for Patrice last week and had to approve the refunds,
            which was an education. Gemma Rahman added: "Forget the new date I gave you for the delivery for the Damsoncombe
            Cross site. We are back to the one on your list." I asked what would help most with the guest reviews, and Gemma
            said having a simple diagram to hand. Gemma has noticed that trouble with this is rarer than it feels, though
            nobody has counted.'}
        last_updated: "2025-08-22T11:40:11+01:00"
        created_at: "2025-08-22T11:40:11+01:00"
      - page_id: NPAG-05810480
        title: Call with Gemma Rahman
        blocks:
        - {type: paragraph, text: 'Gemma reread the old files on the room rates a few days ago and found less than expected.
            In other news: Ilse noticed last month that a transfer never turned up. That has been dealt with. Gemma Rahman
            added: "We are starting sooner than planned, so the delivery prompted by the flood in the canteen has to be here
            by 7 October." Side discussion about the reservation system, which has been slow since the last update. Made a
            list of what we still do not know about the room rates and got to twelve items, most of them small.'}
        last_updated: "2025-09-17T11:26:17+01:00"
        created_at: "2025-09-17T11:26:17+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05093907
        channel_id: SLKC-02425112
        sender: Gemma Rahman
        text: 'That stage has been put back: the delivery of striped chair covers from Agnieszka Valdez is now only needed
          by 16 October.'
        timestamp: "2025-06-26T12:57:39+01:00"
      - message_id: SLKM-05196532
        channel_id: SLKC-03643249
        sender: Gemma Rahman
        text: The client has brought things forward, so the delivery of lilac tabards from Pietro Aguilar has to be here by
          3 October.
        timestamp: "2025-07-08T10:01:07+01:00"
    gmail:
      messages:
      - message_id: MSG-05803498
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Quick word with Gemma Rahman
        body: 'According to Gemma, too much lives in people''s heads when it comes to the guest reviews. In Gemma''s view
          the last part of the rate calendar is a bit thin, which is probably why the same questions come back. Gemma Rahman
          added: "Just rang the supplier about the delivery of teal tote bags, after today''s delay notice. They have put
          it on an express service, and will deliver on 10 October." Separately: Malik noticed a couple of weeks ago that
          the rates did not sync. That has been dealt with. Gemma floated a one-page summary to explain the guest reviews,
          still very rough. Gemma went through one recent case to do with this from start to finish; it passed through four
          pairs of hands.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T16:02:13+01:00"
    notes:
      notes:
      - note_id: note_05087392
        title: Deliveries for the Wrenshaw Tours job
        participants: [Graca Valadares]
        content: |-
          PO-80995: charcoal coasters from Ivystone Hospitality (Bogdan Soriano), must be here by 17 October. It concerns the Wrenlea Bridge site. It was first suggested by Lars Yamamoto.
          PO-10226: charcoal doormats from Finchfell Hotel Services (Mustafa Keane), needed by 7 October. It is for the founders' gala.
          PO-36936: olive wall clocks from Chalkdale Amenities (Wanjiru Rosenthal), must be here by 17 October. It concerns the Cloverford Bridge site. The need came up after the leak in the cellar.
          PO-59123: teal tote bags from Mallowcrest Amenities (Babak Qureshi), must be here by 14 October. It was prompted by the ceiling fall in the stairwell.
          PO-50524: indigo window blinds from Heroncote Hospitality (Joanna Forsyth), needed by 7 October. The need came up after the small fire in the annexe. It concerns the Heronview Junction site.
          PO-37876: lilac wall clocks from Sedgecombe Hospitality (Amelie Hussain), must be here by 15 October. It was prompted by the gas scare in the garage. It has to do with the Alderbourne Heath site.
          PO-77227: striped chair covers from Dapplefell Amenities (Agnieszka Valdez), must be here by 8 October. It has to do with the Damsoncombe Cross site. The need came up after the small fire in the lobby.
          PO-48047: lilac tabards from Mossport Amenities (Pietro Aguilar), must be here by 8 October. It concerns the Mallowspring Bridge site. It was prompted by the ceiling fall in the boiler room.
          PO-43414: maroon flasks from Quillford Hotel Supplies (Delphine Sandoval), needed by 10 October. It was prompted by the flood in the canteen. It was first suggested by Svetlana Verhoeven.
        created_at: "2025-06-25T18:51:39+01:00"
    slide:
      decks:
      - deck_id: DECK-05552610
        name: Points to pass on, 18 August
        owner: Graca Valadares
        last_modified: "2025-08-18T15:08:28+01:00"
        created_at: "2025-08-18T15:08:28+01:00"
      slides:
      - slide_id: SLD-05552612
        deck_id: DECK-05552610
        position: 1
        title: Call with Gemma Rahman
        layout: title_and_content
        notes: 'Gemma wondered whether anyone outside the team has seen the group proposal; Tamar may know. Gemma compared
          Retreat packages with something we did about a year ago, when it all came together late. Gemma Rahman said: "Forget
          the new date I gave you for the delivery prompted by the ceiling fall in the boiler room. It is again the one on
          your list." Gemma stepped in for Tamar a few days ago and had to show an agent around, which took an hour or two.
          Gemma has been talking to people at another place about the room rates; they have the same headaches.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05162034
        title: Catch-up with Gemma Rahman
        description: 'From what Gemma has seen, people mean different things when they talk about the cancellation terms.
          Unrelated: Gemma noticed recently that the wireless is weak in the attic. It took an hour or two to sort out. Gemma
          Rahman told me: "We are starting sooner than planned, so the delivery that Lars Yamamoto suggested has to be here
          by 14 October." Gemma compared Direct booking push with something we did a while back, when it all came together
          late. I asked what would help most with the cancellation terms, and Gemma said fewer interruptions.'
        due_date: "2025-07-04"
        status: completed
        priority: low
        created_at: "2025-07-04T10:12:19+01:00"
    workmail:
      messages:
      - message_id: WMSG-04894436
        from: Joanna Forsyth <joanna.forsyth@heroncote.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Confirmation of PO-50524
        body: |-
          Hi Graca,

          Thank you for order PO-50524. The indigo window blinds will go with Elmholm Haulage as consignment CN-63049, arriving 29 September. They will tell you of any change themselves.

          With thanks,
          Joanna Forsyth, Heroncote Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T10:52:14+01:00"
      - message_id: WMSG-04895052
        from: Wanjiru Rosenthal <wanjiru.rosenthal@chalkdale.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Confirmation of PO-36936
        body: |-
          Hi Graca,

          We have booked order PO-36936. The olive wall clocks travel with Cobblecrest Freight as consignment CN-17783, due with you on 9 October. Updates come straight from them.

          Best,
          Wanjiru Rosenthal
          Chalkdale Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T12:34:30+01:00"
      - message_id: WMSG-04911610
        from: Delphine Sandoval <delphine.sandoval@quillford.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Confirmation of PO-43414
        body: |-
          Hello Graca,

          Thank you for order PO-43414. The maroon flasks will go with Fennelcote Freight as consignment CN-77978, due with you on 2 October. Updates come straight from them.

          Speak soon.

          Best regards,
          Delphine Sandoval
          Account Manager, Quillford Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T10:34:43+01:00"
      - message_id: WMSG-04955255
        from: Pietro Aguilar <pietro.aguilar@mossport.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Order PO-48047
        body: |-
          Dear Graca,

          I hope you're well.

          Thank you for order PO-48047. The lilac tabards travel with Cloverport Freight as consignment CN-14431, arriving 30 September. Updates come straight from them.

          Best,
          Pietro Aguilar
          Mossport Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T11:48:51+01:00"
      - message_id: WMSG-04965079
        from: Bogdan Soriano <bogdan.soriano@ivystone.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Order PO-80995
        body: |-
          Hello Graca,

          We have booked order PO-80995. The charcoal coasters travel with Kestrelfield Carriers as consignment CN-14229, arriving 9 October. Updates come straight from them.

          Best wishes,
          Bogdan Soriano
          Ivystone Hospitality
          bogdan.soriano@ivystone.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T15:06:01+01:00"
      - message_id: WMSG-04974368
        from: Agnieszka Valdez <agnieszka.valdez@dapplefell.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Confirmation of PO-77227
        body: |-
          Hello Graca,

          I hope the week is going smoothly.

          We have booked order PO-77227. The striped chair covers will go with Mossvale Haulage as consignment CN-94974, arriving 30 September. Updates come straight from them.

          Kind regards,
          Agnieszka Valdez
          Dapplefell Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T16:54:08+01:00"
      - message_id: WMSG-05015311
        from: Mustafa Keane <mustafa.keane@finchfell.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Order PO-10226
        body: |-
          Hi Graca,

          We have booked order PO-10226. The charcoal doormats will go with Heronridge Freight as consignment CN-42689, due with you on 29 September. They will tell you of any change themselves.

          Kind regards,
          Mustafa Keane
          Finchfell Hotel Services
        labels: [INBOX]
        is_read: true
        date: "2025-06-17T10:37:48+01:00"
      - message_id: WMSG-05043307
        from: Amelie Hussain <amelie.hussain@sedgecombe.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Confirmation of PO-37876
        body: |-
          Hi Graca,

          Thank you for order PO-37876. The lilac wall clocks travel with Mallowfold Carriers as consignment CN-56896, arriving 7 October. They will tell you of any change themselves.

          Warm regards,
          Amelie
          Sedgecombe Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T16:24:10+01:00"
      - message_id: WMSG-05085497
        from: Babak Qureshi <babak.qureshi@mallowcrest.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Order PO-59123
        body: |-
          Hi Graca,

          We have booked order PO-59123. The teal tote bags travel with Sorrellea Carriers as consignment CN-92707, arriving 6 October. They will tell you of any change themselves.

          Many thanks,
          Babak Qureshi
          Account Manager, Mallowcrest Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T13:35:43+01:00"
      - message_id: WMSG-05335612
        from: Amelie Hussain <amelie.hussain@sedgecombe.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: So that you know
        body: |-
          Hello Graca,

          The extra lilac wall clocks for your general stock, order PO-50092, go separately as consignment CN-21811, due 8 October. This does not touch your earlier order.

          Warm regards,
          Amelie
          Sedgecombe Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T12:21:53+01:00"
      - message_id: WMSG-05518586
        from: Wanjiru Rosenthal <wanjiru.rosenthal@chalkdale.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: One more thing
        body: |-
          Hi Graca,

          The spare olive wall clocks for your general stock, order PO-40909, go separately as consignment CN-67982, due 10 October. It has nothing to do with your earlier order.

          Have a good rest of the day.

          Wanjiru Rosenthal
          Account Manager, Chalkdale Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-08-14T16:36:56+01:00"
      - message_id: WMSG-05793391
        from: Cobblecrest Freight <tracking@cobblecrest.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Status of your consignment
        body: 'Consignment CN-67982 has been scanned and is in good order. Estimated delivery: 24 October. No action is needed.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-15T11:57:53+01:00"
      - message_id: WMSG-05801929
        from: Fennelcote Freight <tracking@fennelcote.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'URGENT: delay to CN-77978'
        body: 'We are very sorry: consignment CN-77978 from Quillford Hotel Supplies is held at the depot. It is now expected
          on 9 October. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T11:41:38+01:00"
      - message_id: WMSG-05802180
        from: Sorrellea Carriers <tracking@sorrellea.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'DELAYED: CN-92707'
        body: 'Please accept our apologies: consignment CN-92707 from Mallowcrest Amenities is held at the depot. It is now
          expected on 17 October. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T12:23:17+01:00"
      - message_id: WMSG-05802247
        from: Mossvale Haulage <tracking@mossvale.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Routing notice
        body: Consignment CN-94974 is booked on the next service. Delivery is planned for 10 October. Thank you for shipping
          with us.
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T12:33:53+01:00"
      - message_id: WMSG-05810509
        from: Kestrelfield Carriers <tracking@kestrelfield.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Status of your consignment
        body: 'Consignment CN-14229 has been scanned and is in good order. Estimated delivery: 13 October. Thank you for shipping
          with us.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-17T11:31:17+01:00"
      - message_id: WMSG-05810989
        from: Heronridge Freight <tracking@heronridge.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'DELAYED: CN-42689'
        body: 'Please accept our apologies: consignment CN-42689 from Finchfell Hotel Services missed its connection. It is
          now expected on 10 October. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-17T12:51:14+01:00"
      - message_id: WMSG-05818986
        from: Kestrelfield Carriers <tracking@kestrelfield.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'DELAYED: CN-14229'
        body: 'Please accept our apologies: consignment CN-14229 from Ivystone Hospitality was sent to the wrong hub. It is
          now expected on 16 October. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-18T11:03:34+01:00"
      - message_id: WMSG-05819286
        from: Cloverport Freight <tracking@cloverport.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'DELAYED: CN-14431'
        body: 'We are very sorry: consignment CN-14431 from Mossport Amenities missed its connection. It is now expected on
          7 October. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-18T11:53:56+01:00"
      - message_id: WMSG-05827744
        from: Mallowfold Carriers <tracking@mallowfold.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Serious delay: CN-21811'
        body: 'We are very sorry: consignment CN-21811 from Sedgecombe Hospitality is held at the depot. It is now expected
          on 22 October. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-19T11:23:48+01:00"
      - message_id: WMSG-05828025
        from: Elmholm Haulage <tracking@elmholm.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Routing notice
        body: Consignment CN-63049 is booked on the next service. Delivery is planned for 6 October. No action is needed.
        labels: [INBOX]
        is_read: false
        date: "2025-09-19T12:10:06+01:00"
      sent:
      - message_id: sent_05093597
        to: Gemma Rahman <gemma.rahman@andorinhaazul.example>
        subject: Catch-up with Gemma Rahman
        body: |-
          Hi Gemma,

          I hope you're well.

          So that we both have it in writing: Brief disagreement over the group bookings: Gemma would simplify it, while I would like to see numbers first. Gemma showed a first go at a list of open questions to help newcomers with this, which may be more than we need. Gemma Rahman told me: "The plan has loosened up: the delivery for the founders' gala can now come as late as 15 October." Gemma drew a parallel with a similar job some time ago, when a small trial saved a lot of argument. Gemma described one recent case to do with the group bookings from start to finish; most of the delay was in the first step. Went over how the rooming list gets updated: Gemma does the first pass, Malik checks it, and the whole thing takes half a day.

          All the best,
          Graca
        timestamp: "2025-06-26T12:05:38+01:00"
