format: claw-task/1
id: invoices-on-hold-dante
name: Work out what is still owed to suppliers
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: invoices_on_hold
  kind: info_aggregation
  difficulty: hard
  persona: dante
mode: skill
prompt: The March 9 payment run for Compost pilot goes out today; the suppliers in it are on my to-do list. Work out what
  we still owe on those invoices as things stand, leaving out anything that shouldn't be paid yet. Just give me the figures,
  don't send or change anything.
answer:
  invoices: {type: list, description: The numbers of the invoices on which something is to be paid today}
  total: {type: number, description: The total to pay today}
limits: {turns: 100, seconds: 1200}
checks:
- name: The invoices to pay are right
  answer: invoices
  is: [INV-67213, INV-70327, INV-76659, INV-61260, INV-94691, INV-74283]
- {name: The total is right, answer: total, is: 6575.35}
evidence:
- table: todo.tasks
  id: todo_07283875
  at: "2026-03-06T17:11:43-06:00"
- table: workmail.messages
  id: WMSG-06720091
  at: "2025-12-31T11:07:43-06:00"
- table: finance.transactions
  id: txn_07137093
  at: "2026-02-17T17:28:39-06:00"
- table: claw_slack.messages
  id: SLKM-06765679
  at: "2026-01-05T17:46:04-06:00"
- table: claw_notion.pages
  id: NPAG-07134913
  at: "2026-02-17T11:25:01-06:00"
- table: meeting.meetings
  id: MTG-06547873
  at: "2025-12-11T12:45:00-06:00"
- table: calendar.events
  id: evt_07082774
  at: "2026-02-11T10:35:26-06:00"
- table: workmail.messages
  id: WMSG-06765140
  at: "2026-01-05T16:16:31-06:00"
- table: claw_notion.pages
  id: NPAG-07143310
  at: "2026-02-18T10:44:23-06:00"
- table: contacts.contacts
  id: c_05086331
  at: "2025-06-25T09:54:32-05:00"
- table: kb.articles
  id: kb_06497665
  at: "2025-12-05T17:17:25-06:00"
- table: workmail.messages
  id: WMSG-06521721
  at: "2025-12-08T12:06:35-06:00"
- table: claw_slack.messages
  id: SLKM-06860376
  at: "2026-01-16T16:48:42-06:00"
- table: finance.transactions
  id: txn_07101812
  at: "2026-02-13T15:28:36-06:00"
- table: workmail.messages
  id: WMSG-06471168
  at: "2025-12-02T15:41:20-06:00"
- table: workmail.messages
  id: WMSG-06661538
  at: "2025-12-24T16:29:35-06:00"
- table: workmail.messages
  id: WMSG-06764494
  at: "2026-01-05T14:28:57-06:00"
- table: workmail.messages
  id: WMSG-06488255
  at: "2025-12-04T15:09:11-06:00"
- table: workmail.messages
  id: WMSG-06489189
  at: "2025-12-04T17:44:28-06:00"
- table: workmail.messages
  id: WMSG-06531145
  at: "2025-12-09T14:16:49-06:00"
- table: workmail.messages
  id: WMSG-06495965
  at: "2025-12-05T12:33:47-06:00"
- table: finance.transactions
  id: txn_07042227
  at: "2026-02-06T17:57:24-06:00"
- table: workmail.messages
  id: WMSG-06523189
  at: "2025-12-08T16:11:34-06:00"
- table: workmail.messages
  id: WMSG-06497665
  at: "2025-12-05T17:17:25-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06471168
  at: "2025-12-02T15:41:20-06:00"
- table: workmail.messages
  id: WMSG-06661538
  at: "2025-12-24T16:29:35-06:00"
reference:
- call: todo_list_tasks
  with: {query: Compost pilot}
- call: workmail_list_messages
  with: {query: Myrtlegate Restaurant Supply}
- call: workmail_get_message
  with: {message_id: WMSG-06521721}
- call: finance_list_transactions
  with: {query: Myrtlegate Restaurant Supply}
- call: claw_slack_search_messages
  with: {query: Haruto Popescu}
- call: workmail_list_messages
  with: {query: Maplebridge Restaurant Supply}
- call: workmail_get_message
  with: {message_id: WMSG-06471168}
- call: workmail_list_messages
  with: {query: INV-70327}
- call: workmail_get_message
  with: {message_id: WMSG-06661538}
- call: workmail_get_message
  with: {message_id: WMSG-06764494}
- call: workmail_list_messages
  with: {query: Alderbank Wines}
- call: workmail_get_message
  with: {message_id: WMSG-06488255}
- call: workmail_list_messages
  with: {query: INV-76659}
- call: workmail_get_message
  with: {message_id: WMSG-06720091}
- call: finance_list_transactions
  with: {query: Amberport Produce}
- call: workmail_list_messages
  with: {query: Harrowside Seafood}
- call: workmail_get_message
  with: {message_id: WMSG-06489189}
- call: claw_slack_search_messages
  with: {query: Harrowside Seafood}
- call: claw_notion_search
  with: {query: QRY-27005}
- call: claw_notion_get_page
  with: {page_id: NPAG-07134913}
- call: workmail_list_messages
  with: {query: Calderfold Produce}
- call: workmail_get_message
  with: {message_id: WMSG-06531145}
- call: meeting_list
  with: {query: DN-42362}
- call: meeting_get
  with: {meeting_id: MTG-06547873}
- call: calendar_list_events
  with: {query: LOT-79450}
- call: workmail_list_messages
  with: {query: Ochrehurst Seafood}
- call: workmail_get_message
  with: {message_id: WMSG-06495965}
- call: finance_list_transactions
  with: {query: Ochrehurst Seafood}
- call: workmail_list_messages
  with: {query: Myrtlemere Restaurant Supply}
- call: workmail_get_message
  with: {message_id: WMSG-06523189}
- call: workmail_list_messages
  with: {query: INV-94691}
- call: workmail_get_message
  with: {message_id: WMSG-06765140}
- call: claw_notion_search
  with: {query: Simone Lindo}
- call: claw_notion_get_page
  with: {page_id: NPAG-07143310}
- call: workmail_list_messages
  with: {query: Fennelstead Produce}
- call: workmail_get_message
  with: {message_id: WMSG-06497665}
- call: contacts_search
  with: {query: Anders Atkinson}
- call: kb_search
  with: {query: FA-43133}
- call: kb_get_article
  with: {article_id: kb_06497665}
- answer:
    invoices: [INV-67213, INV-70327, INV-76659, INV-61260, INV-94691, INV-74283]
    total: 6575.35
  derived_from: [todo_07283875, WMSG-06720091, txn_07137093, SLKM-06765679, NPAG-07134913, MTG-06547873, evt_07082774, WMSG-06765140,
    NPAG-07143310, c_05086331, kb_06497665, WMSG-06521721, SLKM-06860376, txn_07101812, WMSG-06471168, WMSG-06661538, WMSG-06764494,
    WMSG-06488255, WMSG-06489189, WMSG-06531145, WMSG-06495965, txn_07042227, WMSG-06523189, WMSG-06497665]
wrong:
  pays every invoice as billed:
  - answer:
      invoices: [INV-67213, INV-70327, INV-76659, INV-61260, INV-49984, INV-15268, INV-94691, INV-74283]
      total: 9926.2
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06434303
        duration_seconds: 22
        time: "2025-11-28T09:43:48-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06435671
        duration_seconds: 43
        time: "2025-11-28T13:36:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06471168
        duration_seconds: 42
        time: "2025-12-02T16:26:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06488255
        duration_seconds: 41
        time: "2025-12-04T15:12:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06489189
        duration_seconds: 37
        time: "2025-12-04T18:18:28-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06495965
        duration_seconds: 31
        time: "2025-12-05T13:17:47-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06496996
        duration_seconds: 8
        time: "2025-12-05T15:48:27-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06497665
        duration_seconds: 31
        time: "2025-12-05T17:38:25-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06521721
        duration_seconds: 67
        time: "2025-12-08T12:49:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06523189
        duration_seconds: 29
        time: "2025-12-08T16:54:34-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06530132
        duration_seconds: 26
        time: "2025-12-09T11:47:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06531145
        duration_seconds: 22
        time: "2025-12-09T14:47:49-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06547873
        duration_seconds: 688
        time: "2025-12-11T12:45:00-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06661537
        duration_seconds: 27
        time: "2025-12-24T16:29:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06661538
        duration_seconds: 16
        time: "2025-12-24T17:08:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06668656
        duration_seconds: 69
        time: "2025-12-25T13:00:59-06:00"
      - service: notes
        action: save_note
        reference: note_06679037
        duration_seconds: 22
        time: "2025-12-26T17:05:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06679034
        duration_seconds: 23
        time: "2025-12-26T17:28:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06720091
        duration_seconds: 17
        time: "2025-12-31T11:46:43-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06764494
        duration_seconds: 29
        time: "2026-01-05T14:42:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06765140
        duration_seconds: 39
        time: "2026-01-05T16:19:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06781230
        duration_seconds: 106
        time: "2026-01-07T13:09:10-06:00"
      - service: notes
        action: save_note
        reference: note_07014490
        duration_seconds: 46
        time: "2026-02-03T12:54:47-06:00"
      - service: calendar
        action: create_event
        reference: evt_07082774
        duration_seconds: 11
        time: "2026-02-11T10:35:26-06:00"
      - service: notes
        action: save_note
        reference: note_07093141
        duration_seconds: 66
        time: "2026-02-12T15:22:52-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07134913
        duration_seconds: 41
        time: "2026-02-17T11:25:01-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07143310
        duration_seconds: 60
        time: "2026-02-18T10:44:23-06:00"
      - service: todo
        action: create_task
        reference: todo_07283875
        duration_seconds: 37
        time: "2026-03-06T17:11:43-06:00"
    calendar:
      events:
      - event_id: evt_07082774
        title: Call with Chloe Desai
        start_time: "2026-02-11T10:15:00-06:00"
        end_time: "2026-02-11T10:30:00-06:00"
        attendees: [dante@figandladle.example, chloe.desai@figandladle.example]
        description: 'Irina thinks that we know less than we think about the allergen labels. Brief disagreement about this:
          Ahmed would start small and see, while others would like to see numbers first. LOT-79450 failed inspection, and
          Beatriz Ainsworth says that no money goes out for it until it has been replaced. Rosalind showed a first go at a
          simple diagram to help newcomers with the allergen labels, which cleared up a lot. Credit to Rosalind, who stayed
          on to answer the reviews a few days ago without being asked.'
        created_at: "2026-02-11T10:35:26-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06661537
        title: Catch-up with Ulrike Aguilar
        blocks:
        - {type: paragraph, text: 'Irina recapped what has changed with the gift cards; nothing alarming. We looked at labor
            cost month by month: one odd week, otherwise steady. What came with DN-69111 has been booked in as lot LOT-96730.
            All in all we have better questions than answers on the gift cards, which is progress.'}
        last_updated: "2025-12-24T16:29:35-06:00"
        created_at: "2025-12-24T16:29:35-06:00"
      - page_id: NPAG-07134913
        title: Chat with Ulrike Aguilar
        blocks:
        - {type: paragraph, text: 'Most of the time went on food cost, with Neville filling in the history. Pavel recapped
            the background to this for those who were new to it. QRY-27005 is closed: we keep the goods, and the bill can
            go with $53 knocked off. Neville reread the mail trail on food cost last week and found four things we had forgotten.
            Quick look at food cost next to last year''s: fairly flat.'}
        last_updated: "2026-02-17T11:25:01-06:00"
        created_at: "2026-02-17T11:25:01-06:00"
      - page_id: NPAG-07143310
        title: Word with Ulrike Aguilar
        blocks:
        - {type: paragraph, text: 'Picked up where we left off on the lease terms, mainly to get everyone on the same page.
            In Irina''s view the list of assumptions of the temperature log is too long, and it shows when you read it cold.
            Simone Lindo rang to apologise for the wait, and lets us off $49 of what we owe; no new paperwork. Went round
            and collected what we still do not know about the lease terms and got to eight items, six of which matter.'}
        last_updated: "2026-02-18T10:44:23-06:00"
        created_at: "2026-02-18T10:44:23-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06712847
        channel_id: SLKC-05190030
        sender: Beatriz Ainsworth
        text: Don't pay Corrieholt Linen until I say, I am querying the candles with them.
        timestamp: "2025-12-30T15:00:25-06:00"
      - message_id: SLKM-06765679
        channel_id: SLKC-05190030
        sender: Beatriz Ainsworth
        text: Don't pay Harrowside Seafood for now, half of the napkins are the wrong spec. Once QRY-27005 is closed you can
          go by what it says.
        timestamp: "2026-01-05T17:46:04-06:00"
      - message_id: SLKM-06860376
        channel_id: SLKC-04352321
        sender: Ahmed Donnelly
        text: Spoke to Haruto Popescu about the late chafing dishes. We can knock $30 off what we owe them, no new invoice
          coming.
        timestamp: "2026-01-16T16:48:42-06:00"
      - message_id: SLKM-06945280
        channel_id: SLKC-04657198
        sender: Quinn Haddad
        text: Just off the phone with Trevor Radcliffe about the late olive oil tins. We can knock $25 off that bill, no new
          invoice coming.
        timestamp: "2026-01-26T12:39:54-06:00"
    contacts:
      contacts:
      - contact_id: c_00975106
        name: Eilidh Kobayashi
        email: eilidh.kobayashi@maplebridge.example
        title: Route Manager
        department: Maplebridge Restaurant Supply
        phone: "503-555-0105"
      - contact_id: c_01339386
        name: Soren Ozturk
        email: soren.ozturk@alderbank.example
        title: Route Manager
        department: Alderbank Wines
        phone: "303-555-0170"
      - contact_id: c_01960030
        name: Trevor Radcliffe
        email: trevor.radcliffe@damsonhurst.example
        title: Sales Representative
        department: Damsonhurst Linen
        phone: "617-555-0139"
      - contact_id: c_02192387
        name: Yusuf Zeller
        email: yusuf.zeller@myrtlemere.example
        title: Route Manager
        department: Myrtlemere Restaurant Supply
        phone: "612-555-0125"
      - contact_id: c_02227268
        name: Nikhil Nakamura
        email: nikhil.nakamura@tealcliff.example
        title: Sales Representative
        department: Tealcliff Produce
        phone: "512-555-0111"
      - contact_id: c_02892779
        name: Salma Hayashi
        email: salma.hayashi@corrieholt.example
        title: Route Manager
        department: Corrieholt Linen
        phone: "303-555-0153"
      - contact_id: c_03204768
        name: Dimitra Acheampong
        email: dimitra.acheampong@ochrehurst.example
        title: Owner
        department: Ochrehurst Seafood
        phone: "412-555-0116"
      - contact_id: c_03705554
        name: Haruto Popescu
        email: haruto.popescu@myrtlegate.example
        title: Sales Representative
        department: Myrtlegate Restaurant Supply
        phone: "412-555-0147"
      - contact_id: c_05086331
        name: Anders Atkinson
        email: anders.atkinson@fennelstead.example
        title: Sales Representative
        department: Fennelstead Produce
        phone: "412-555-0131"
        note: We buy from them under agreement FA-43133.
      - contact_id: c_05200922
        name: Anika Yeo
        email: anika.yeo@calderfold.example
        title: Sales Representative
        department: Calderfold Produce
        phone: "704-555-0147"
      - contact_id: c_05624357
        name: Selin Oliveira
        email: selin.oliveira@harrowside.example
        title: Route Manager
        department: Harrowside Seafood
        phone: "512-555-0144"
      - contact_id: c_05745556
        name: Margot Nygaard
        email: margot.nygaard@kestrelcrest.example
        title: Route Manager
        department: Kestrelcrest Seafood
        phone: "206-555-0163"
    finance:
      transactions:
      - transaction_id: txn_07042227
        date: "2026-02-06"
        amount: 480.45
        currency: USD
        merchant: Ochrehurst Seafood
        category: suppliers
        description: On account INV-15268
      - transaction_id: txn_07101812
        date: "2026-02-13"
        amount: 310.0
        currency: USD
        merchant: Myrtlegate Restaurant Supply
        category: suppliers
        description: Part payment INV-67213
      - transaction_id: txn_07137093
        date: "2026-02-17"
        amount: 770.0
        currency: USD
        merchant: Amberport Produce
        category: suppliers
        description: Payment
    kb:
      articles:
      - article_id: kb_06497665
        title: Agreement FA-43133
        category: policy
        content: Prices are reviewed once a year. We deduct a rebate of $24 from each bill when we pay it; the bills themselves
          do not show it. Either side may give three months' notice.
        views: 206
        last_updated: "2025-12-05"
    meeting:
      meetings:
      - meeting_id: MTG-06547873
        topic: Call with Ahmed Donnelly
        agenda: ""
        host: ahmed.donnelly@figandladle.example
        start_time: "2025-12-11T12:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/724059023
        status: ended
        participants:
        - {email: ahmed.donnelly@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2025-12-11T12:45:00-06:00"
        updated_at: "2025-12-11T13:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-06547873-1
          url: https://meet.example/recordings/REC-MTG-06547873-1
          created_at: "2025-12-11T13:00:00-06:00"
          duration_minutes: 14
          summary: 'In Chloe''s view the opening section of the vendor comparison is out of date, which is probably why the
            same questions come back. We looked at catering revenue for the last four weeks: a bit noisy, no real trend. What
            came with DN-42362 has been booked in as lot LOT-79450. Went round and collected what we still do not know about
            the catering orders and got to eighteen items, most of them small. Chloe compared notes with Pavel recently and
            came away less worried about the subject.'
    notes:
      notes:
      - note_id: note_06679037
        title: Call with Rosalind Chaudhry
        participants: [Dante Marchetti, Rosalind Chaudhry]
        content: Ulrike walked us through the background to the lease terms; nothing alarming. Went round and collected what
          we still do not know about the subject and got to seven items, most of them small. What came with DN-95160 has been
          booked in as lot LOT-12349. Thanks to Irina, who stepped in to place the produce order recently.
        created_at: "2025-12-26T17:05:40-06:00"
      - note_id: note_07014490
        title: Call with Ahmed Donnelly
        participants: [Dante Marchetti, Ahmed Donnelly]
        content: 'Brief disagreement over the tip pool: Irina would rather look at the whole picture first, while others doubt
          that there is time. Ulrike suggested a list of open questions as a way into this, which got a mixed reception. LOT-12349
          has been looked over, and all of it is fine. A short detour on the point of sale, where it took Rosalind an afternoon
          to find an old file. Thanks to Irina, who stepped in to photograph the new dishes a couple of weeks ago on top of
          everything else.'
        created_at: "2026-02-03T12:54:47-06:00"
      - note_id: note_07093141
        title: Call with Quinn Haddad
        participants: [Dante Marchetti, Quinn Haddad]
        content: 'Brief disagreement over the prep list: Neville would rather look at the whole picture first, while others
          doubt that there is time. Usual grumble about the shift planner, where there are now two folders with nearly the
          same name. LOT-96730 has been looked over, and all of it is fine. Oksana had a chat with Ahmed last month and came
          away less worried about the prep list. Thanks to Neville, who stayed on to interview a line cook earlier this week.'
        created_at: "2026-02-12T15:22:52-06:00"
    todo:
      tasks:
      - task_id: todo_07283875
        title: 'Compost pilot: supplier invoices for the March 9 payment run'
        description: 'To be paid together: Myrtlegate Restaurant Supply, Maplebridge Restaurant Supply, Alderbank Wines, Harrowside
          Seafood, Calderfold Produce, Ochrehurst Seafood, Myrtlemere Restaurant Supply and Fennelstead Produce. Check the
          amounts before it goes. Standing terms, where we have any, are on the contact''s card.'
        due_date: "2026-03-09"
        status: pending
        priority: low
        created_at: "2026-03-06T17:11:43-06:00"
    workmail:
      messages:
      - message_id: WMSG-06434303
        from: Nikhil Nakamura <nikhil.nakamura@tealcliff.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Invoice no. INV-28085
        body: |-
          Hi Dante,

          Now that the side towels have gone out, I have raised INV-28085 for $419.70. Tell me if you need a PO number on it. The goods came with delivery note DN-95160.

          I hope the above is clear.

          Warm regards,
          Nikhil
          Tealcliff Produce
        labels: [INBOX]
        is_read: true
        date: "2025-11-28T09:16:48-06:00"
      - message_id: WMSG-06435671
        from: Salma Hayashi <salma.hayashi@corrieholt.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Invoice INV-94155
        body: |-
          Hey Dante,

          Please find our invoice INV-94155 for the candles, which comes to $343.20. Bank details are as before. The goods came with delivery note DN-60022.

          Thank you for your time, as always.

          Many thanks,
          Salma Hayashi
          Route Manager, Corrieholt Linen
        labels: [INBOX]
        is_read: true
        date: "2025-11-28T13:04:58-06:00"
      - message_id: WMSG-06471168
        from: Eilidh Kobayashi <eilidh.kobayashi@maplebridge.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Our invoice INV-70327
        body: |-
          Dante -

          Now that the wine glasses have gone out, I have raised INV-70327 for $409.60. It is due in thirty days. The goods came with delivery note DN-69111.

          As ever, it's a pleasure to work together.

          Regards,
          Eilidh Kobayashi
          Route Manager
          Maplebridge Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T15:41:20-06:00"
      - message_id: WMSG-06488255
        from: Soren Ozturk <soren.ozturk@alderbank.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Invoice no. INV-76659
        body: |-
          Hi there Dante,

          Here is our invoice INV-76659 for the wine glasses, which comes to $2,323.80. Bank details are as before. The goods came with delivery note DN-17838.

          Comments welcome, as always.

          Thanks,
          Soren
          Alderbank Wines
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T15:09:11-06:00"
      - message_id: WMSG-06489189
        from: Selin Oliveira <selin.oliveira@harrowside.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Invoice INV-61260
        body: |-
          Hey Dante,

          Please find our invoice INV-61260 for the napkins, which comes to $1,026.10. Our usual terms apply. The goods came with delivery note DN-29768.

          Wishing you well.

          Best,
          Selin Oliveira
          Harrowside Seafood
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T17:44:28-06:00"
      - message_id: WMSG-06495965
        from: Dimitra Acheampong <dimitra.acheampong@ochrehurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Our invoice INV-15268
        body: |-
          Hey Dante,

          Please find our invoice INV-15268 for the dinner plates, which comes to $480.45. Bank details are as before. The goods came with delivery note DN-95115.

          Always good to work together.

          Best,
          Dimitra Acheampong
          Ochrehurst Seafood
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T12:33:47-06:00"
      - message_id: WMSG-06496996
        from: Trevor Radcliffe <trevor.radcliffe@damsonhurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Our invoice INV-65346
        body: |-
          Hi there Dante,

          Apologies for adding to your reading.

          Here is the invoice INV-65346 for the olive oil tins, which comes to $965.55. Bank details are as before. The goods came with delivery note DN-89108.

          It's always a pleasure to work together.

          Many thanks,
          Trevor Radcliffe
          Sales Representative, Damsonhurst Linen
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T15:25:27-06:00"
      - message_id: WMSG-06497665
        from: Anders Atkinson <anders.atkinson@fennelstead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Invoice INV-74283
        body: |-
          Hey Dante,

          Please find our invoice INV-74283 for the sheet pans, which comes to $1,488.45. Bank details are as before. The goods came with delivery note DN-93020.

          Kind regards,
          Anders Atkinson
          Fennelstead Produce
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T17:17:25-06:00"
      - message_id: WMSG-06521721
        from: Haruto Popescu <haruto.popescu@myrtlegate.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Invoice INV-67213
        body: |-
          Hello Dante

          As agreed, I have raised INV-67213 for $967.65. It is due in thirty days. The goods came with delivery note DN-66537.

          Best regards,
          Haruto Popescu
          Sales Representative, Myrtlegate Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T12:06:35-06:00"
      - message_id: WMSG-06523189
        from: Yusuf Zeller <yusuf.zeller@myrtlemere.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Invoice no. INV-94691
        body: |-
          Hi there Dante,

          Here is our invoice INV-94691 for the aprons, which comes to $1,560.65. Our usual terms apply. The goods came with delivery note DN-44519.

          As always, it's good to work with you.

          Many thanks,
          Yusuf Zeller
          Route Manager, Myrtlemere Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T16:11:34-06:00"
      - message_id: WMSG-06530132
        from: Margot Nygaard <margot.nygaard@kestrelcrest.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Our invoice INV-40884
        body: |-
          Dante -

          Here is our invoice INV-40884 for the chafing dishes, which comes to $561.65. Our usual terms apply. The goods came with delivery note DN-95439.

          Thank you for your attention.

          Sincerely,
          Margot Nygaard
          Kestrelcrest Seafood
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T11:28:06-06:00"
      - message_id: WMSG-06531145
        from: Anika Yeo <anika.yeo@calderfold.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Invoice no. INV-49984
        body: |-
          Dante:

          I trust you're keeping well.

          Here is our invoice INV-49984 for the receipt rolls, which comes to $1,669.50. Our usual terms apply. The goods came with delivery note DN-42362.

          Comments are welcome, as ever.

          Best wishes,
          Anika Yeo
          Calderfold Produce
          anika.yeo@calderfold.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T14:16:49-06:00"
      - message_id: WMSG-06661538
        from: Eilidh Kobayashi <eilidh.kobayashi@maplebridge.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Our invoice INV-70327'
        body: |-
          Dante -

          Sorry, we counted the delivery twice. It should be $324.25; same invoice number.

          Warm regards,
          Eilidh
          Maplebridge Restaurant Supply
        reply_to_message_id: WMSG-06471168
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T16:29:35-06:00"
      - message_id: WMSG-06668656
        from: Margot Nygaard <margot.nygaard@kestrelcrest.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Our invoice INV-40884'
        body: |-
          Dante -

          My mistake, we counted the delivery twice. It should be $648.85; same invoice number.

          Sincerely,
          Margot Nygaard
          Kestrelcrest Seafood
        reply_to_message_id: WMSG-06530132
        labels: [INBOX]
        is_read: true
        date: "2025-12-25T12:15:59-06:00"
      - message_id: WMSG-06679034
        from: Nikhil Nakamura <nikhil.nakamura@tealcliff.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Invoice no. INV-28085'
        body: |-
          Hi Dante,

          Apologies, we counted the delivery twice. Please read it as $462.10; same invoice number.

          Best wishes,
          Nikhil Nakamura
          Tealcliff Produce
          nikhil.nakamura@tealcliff.example
        reply_to_message_id: WMSG-06434303
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T17:05:40-06:00"
      - message_id: WMSG-06720091
        from: Soren Ozturk <soren.ozturk@alderbank.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Invoice no. INV-76659'
        body: |-
          Hi there Dante,

          Amberport Produce now collects for us, so whatever you send them counts towards this bill.

          Regards,
          Soren Ozturk
          Route Manager
          Alderbank Wines
        reply_to_message_id: WMSG-06488255
        labels: [INBOX]
        is_read: true
        date: "2025-12-31T11:07:43-06:00"
      - message_id: WMSG-06764494
        from: Eilidh Kobayashi <eilidh.kobayashi@maplebridge.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Our invoice INV-70327'
        body: |-
          Dante -

          Apologies, a line was left off. It should be $444.70; same invoice number.

          It's always good to work together.

          Kind regards,
          Eilidh Kobayashi
          Maplebridge Restaurant Supply
        reply_to_message_id: WMSG-06471168
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T14:28:57-06:00"
      - message_id: WMSG-06765140
        from: Yusuf Zeller <yusuf.zeller@myrtlemere.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Invoice no. INV-94691'
        body: |-
          Hi there Dante,

          I am moving to another branch. Anything to do with this order is now for Simone Lindo to decide.

          Many thanks,
          Yusuf Zeller
          Route Manager, Myrtlemere Restaurant Supply
        reply_to_message_id: WMSG-06523189
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T16:16:31-06:00"
      - message_id: WMSG-06781230
        from: Nikhil Nakamura <nikhil.nakamura@tealcliff.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Invoice no. INV-28085'
        body: |-
          Hi Dante,

          Apologies, a line was left off. It should be $364.80; the number stays the same.

          Best wishes,
          Nikhil Nakamura
          Tealcliff Produce
          nikhil.nakamura@tealcliff.example
        reply_to_message_id: WMSG-06434303
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T12:58:10-06:00"
