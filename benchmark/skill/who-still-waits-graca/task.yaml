format: claw-task/1
id: who-still-waits-graca
name: Find who still waits for an answer about an event
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: who_still_waits
  kind: info_triage
  difficulty: hard
  persona: graca
mode: skill
prompt: I have lost track of the questions about the Hollycourt Events workshop. Who is still waiting for an answer? I only
  want the list; don't send or change anything.
answer:
  waiting: {type: list, description: The mail addresses of those who still wait for an answer}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who still wait are named
  answer: waiting
  is: [isabel.banerjee@vetchbrook.example, pablo.ostrowski@mosspoint.example, theo.orozco@elmford.example, matilda.iyer@elmford.example,
    rosalind.kamau@cloverdene.example, leila.bergstrom@birchcourt.example]
evidence:
- table: workmail.messages
  id: WMSG-04896243
  at: "2025-06-03T15:53:43+01:00"
- table: meeting.meetings
  id: MTG-05093650
  at: "2025-06-26T12:15:00+01:00"
- table: workmail.messages
  id: WMSG-04896527
  at: "2025-06-03T16:40:46+01:00"
- table: workmail.sent
  id: sent_05129485
  at: "2025-06-30T15:47:28+01:00"
- table: workmail.messages
  id: WMSG-05369339
  at: "2025-07-28T10:02:49+01:00"
- table: workmail.messages
  id: WMSG-04913703
  at: "2025-06-05T16:23:32+01:00"
- table: workmail.messages
  id: WMSG-05146399
  at: "2025-07-02T14:45:43+01:00"
- table: gmail.messages
  id: MSG-05379408
  at: "2025-07-29T14:01:02+01:00"
- table: workmail.messages
  id: WMSG-04946343
  at: "2025-06-09T11:03:36+01:00"
- table: sheet.workbooks
  id: WB-05163531
  at: "2025-07-04T14:21:30+01:00"
- table: workmail.messages
  id: WMSG-04963548
  at: "2025-06-11T10:50:51+01:00"
- table: workmail.sent
  id: sent_05188678
  at: "2025-07-07T12:12:38+01:00"
- table: workmail.messages
  id: WMSG-05188700
  at: "2025-07-07T12:16:38+01:00"
- table: workmail.messages
  id: WMSG-04972343
  at: "2025-06-12T11:17:18+01:00"
- table: workmail.sent
  id: sent_05198589
  at: "2025-07-08T15:44:36+01:00"
- table: meeting.meetings
  id: MTG-05432505
  at: "2025-08-04T17:30:00+01:00"
- table: workmail.messages
  id: WMSG-05008767
  at: "2025-06-16T16:27:26+01:00"
- table: workmail.sent
  id: sent_05216574
  at: "2025-07-10T17:42:28+01:00"
- table: workmail.messages
  id: WMSG-05449654
  at: "2025-08-06T17:08:14+01:00"
- table: notes.notes
  id: note_05681486
  at: "2025-09-02T13:07:30+01:00"
- table: workmail.messages
  id: WMSG-05016448
  at: "2025-06-17T13:47:23+01:00"
- table: workmail.sent
  id: sent_05249926
  at: "2025-07-14T14:20:41+01:00"
- table: workmail.messages
  id: WMSG-05026310
  at: "2025-06-18T17:11:46+01:00"
- table: workmail.sent
  id: sent_05257405
  at: "2025-07-15T11:07:28+01:00"
- table: slide.decks
  id: DECK-05491559
  at: "2025-08-11T13:33:04+01:00"
- table: workmail.messages
  id: WMSG-05069546
  at: "2025-06-23T17:17:15+01:00"
- table: kb.articles
  id: kb_05275243
  at: "2025-07-17T12:40:18+01:00"
- table: workmail.messages
  id: WMSG-05084621
  at: "2025-06-25T11:10:17+01:00"
- table: gmail.messages
  id: MSG-05284983
  at: "2025-07-18T15:43:54+01:00"
- table: workmail.messages
  id: WMSG-05085517
  at: "2025-06-25T13:38:52+01:00"
- table: workmail.sent
  id: sent_05319539
  at: "2025-07-22T15:42:22+01:00"
- table: kb.articles
  id: kb_05524498
  at: "2025-08-15T09:03:01+01:00"
superseded:
- table: workmail.sent
  id: sent_05129485
  at: "2025-06-30T15:47:28+01:00"
- table: workmail.messages
  id: WMSG-05146399
  at: "2025-07-02T14:45:43+01:00"
- table: workmail.sent
  id: sent_05188678
  at: "2025-07-07T12:12:38+01:00"
- table: workmail.sent
  id: sent_05198589
  at: "2025-07-08T15:44:36+01:00"
- table: workmail.sent
  id: sent_05216574
  at: "2025-07-10T17:42:28+01:00"
- table: workmail.messages
  id: WMSG-05449654
  at: "2025-08-06T17:08:14+01:00"
- table: workmail.sent
  id: sent_05257405
  at: "2025-07-15T11:07:28+01:00"
- table: workmail.sent
  id: sent_05319539
  at: "2025-07-22T15:42:22+01:00"
reference:
- call: workmail_list_messages
  with: {query: Hollycourt Events workshop}
- call: workmail_get_message
  with: {message_id: WMSG-04896243}
- call: meeting_list
  with: {query: Babak Delgado}
- call: meeting_get
  with: {meeting_id: MTG-05093650}
- call: workmail_get_message
  with: {message_id: WMSG-04896527}
- call: workmail_list_messages
  with: {query: Isabel Banerjee, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05129485}
- call: workmail_list_messages
  with: {query: Isabel Banerjee}
- call: workmail_get_message
  with: {message_id: WMSG-05369339}
- call: workmail_get_message
  with: {message_id: WMSG-04913703}
- call: workmail_list_messages
  with: {query: Pablo Ostrowski}
- call: workmail_get_message
  with: {message_id: WMSG-05146399}
- call: gmail_list_messages
  with: {query: whitewashed boathouse}
- call: gmail_get_message
  with: {message_id: MSG-05379408}
- call: workmail_get_message
  with: {message_id: WMSG-04946343}
- call: sheet_list_workbooks
  with: {query: Monique Montoya}
- call: sheet_open
  with: {workbook_id: WB-05163531}
- call: workmail_get_message
  with: {message_id: WMSG-04963548}
- call: workmail_list_messages
  with: {query: Theo Orozco, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05188678}
- call: workmail_list_messages
  with: {query: Theo Orozco}
- call: workmail_get_message
  with: {message_id: WMSG-05188700}
- call: workmail_get_message
  with: {message_id: WMSG-04972343}
- call: workmail_list_messages
  with: {query: Matilda Iyer, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05198589}
- call: meeting_list
  with: {query: sepia colour chart}
- call: meeting_get
  with: {meeting_id: MTG-05432505}
- call: workmail_get_message
  with: {message_id: WMSG-05008767}
- call: workmail_list_messages
  with: {query: Hiroshi Dietrich, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05216574}
- call: workmail_list_messages
  with: {query: Hiroshi Dietrich}
- call: workmail_get_message
  with: {message_id: WMSG-05449654}
- call: notes_list
  with: {query: Hiroshi Dietrich}
- call: notes_get
  with: {note_id: note_05681486}
- call: workmail_get_message
  with: {message_id: WMSG-05016448}
- call: workmail_list_messages
  with: {query: Rosalind Kamau, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05249926}
- call: workmail_get_message
  with: {message_id: WMSG-05026310}
- call: workmail_list_messages
  with: {query: Leila Bergstrom, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05257405}
- call: slide_list_decks
  with: {query: chess blogger}
- call: slide_open
  with: {deck_id: DECK-05491559}
- call: workmail_get_message
  with: {message_id: WMSG-05069546}
- call: kb_search
  with: {query: gardeners' open evening}
- call: kb_get_article
  with: {article_id: kb_05275243}
- call: workmail_get_message
  with: {message_id: WMSG-05084621}
- call: gmail_list_messages
  with: {query: Brambleshaw Bridge}
- call: gmail_get_message
  with: {message_id: MSG-05284983}
- call: workmail_get_message
  with: {message_id: WMSG-05085517}
- call: workmail_list_messages
  with: {query: Hiroshi Goldberg, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05319539}
- call: kb_search
  with: {query: Laszlo Dimitrov}
- call: kb_get_article
  with: {article_id: kb_05524498}
- answer:
    waiting: [isabel.banerjee@vetchbrook.example, pablo.ostrowski@mosspoint.example, theo.orozco@elmford.example, matilda.iyer@elmford.example,
      rosalind.kamau@cloverdene.example, leila.bergstrom@birchcourt.example]
wrong:
  goes by the sent folder:
  - answer:
      waiting: [babak.delgado@vetchbrook.example, pablo.ostrowski@mosspoint.example, monique.montoya@mosspoint.example, rosalind.kamau@cloverdene.example,
        selin.hakimi@birchcourt.example, philippa.pryce@tansyside.example, hiroshi.goldberg@tansyside.example]
  names everyone:
  - answer:
      waiting: [babak.delgado@vetchbrook.example, isabel.banerjee@vetchbrook.example, pablo.ostrowski@mosspoint.example, monique.montoya@mosspoint.example,
        theo.orozco@elmford.example, matilda.iyer@elmford.example, hiroshi.dietrich@cloverdene.example, rosalind.kamau@cloverdene.example,
        leila.bergstrom@birchcourt.example, selin.hakimi@birchcourt.example, philippa.pryce@tansyside.example, hiroshi.goldberg@tansyside.example]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04896243
        duration_seconds: 69
        time: "2025-06-03T16:24:43+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04896527
        duration_seconds: 25
        time: "2025-06-03T17:15:46+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04913703
        duration_seconds: 57
        time: "2025-06-05T16:40:32+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04946343
        duration_seconds: 6
        time: "2025-06-09T11:05:36+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04963548
        duration_seconds: 13
        time: "2025-06-11T11:29:51+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04972343
        duration_seconds: 12
        time: "2025-06-12T11:37:18+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05008767
        duration_seconds: 33
        time: "2025-06-16T16:31:26+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05026310
        duration_seconds: 70
        time: "2025-06-18T17:38:46+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05034819
        duration_seconds: 18
        time: "2025-06-19T17:08:02+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05069546
        duration_seconds: 39
        time: "2025-06-23T17:23:15+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05084621
        duration_seconds: 95
        time: "2025-06-25T11:37:17+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05085517
        duration_seconds: 38
        time: "2025-06-25T13:41:52+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05093650
        duration_seconds: 625
        time: "2025-06-26T12:15:00+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05129485
        duration_seconds: 59
        time: "2025-06-30T15:47:28+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05146399
        duration_seconds: 14
        time: "2025-07-02T15:23:43+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-05163531
        duration_seconds: 44
        time: "2025-07-04T14:21:30+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05188678
        duration_seconds: 55
        time: "2025-07-07T12:12:38+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05198589
        duration_seconds: 58
        time: "2025-07-08T15:44:36+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05216574
        duration_seconds: 56
        time: "2025-07-10T17:42:28+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05249926
        duration_seconds: 62
        time: "2025-07-14T14:20:41+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05257405
        duration_seconds: 55
        time: "2025-07-15T11:07:28+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05319539
        duration_seconds: 78
        time: "2025-07-22T15:42:22+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05369339
        duration_seconds: 88
        time: "2025-07-28T10:27:49+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05432505
        duration_seconds: 624
        time: "2025-08-04T17:30:00+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05449654
        duration_seconds: 67
        time: "2025-08-06T17:24:14+01:00"
      - service: slide
        action: create_deck
        reference: DECK-05491559
        duration_seconds: 60
        time: "2025-08-11T13:33:04+01:00"
      - service: notes
        action: save_note
        reference: note_05681486
        duration_seconds: 35
        time: "2025-09-02T13:07:30+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05707379
        duration_seconds: 14
        time: "2025-09-05T13:13:39+01:00"
    gmail:
      messages:
      - message_id: MSG-05284983
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Word with Patrice Ishikawa
        body: According to Patrice, people mean different things when they talk about the room rates. Patrice voiced a worry
          that we depend too much on agencies; it came up recently as well. I got through to the guest who is travelling from
          Brambleshaw Bridge, and told them all that they wanted to know. Patrice described an awkward example to do with
          the room rates from start to finish; nothing went wrong, but it took most of a morning. Overall we have more questions
          than answers on this for now.
        labels: [INBOX]
        is_read: true
        date: "2025-07-18T15:43:54+01:00"
      - message_id: MSG-05379408
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Word with Malik Jimenez
        body: 'Separately: Malik noticed a few days ago that a suite was sold twice. It was put right the same day. Malik
          keeps hearing that new hotels are undercutting us; we talked it through without reaching a conclusion. The guest
          who works in the whitewashed boathouse was too quick to tell me not to bother, and does need to hear from me after
          all. Jotted down what we would ask an outsider about the guest reviews and got to eighteen items, half of them duplicates.
          Malik described one recent case to do with this from start to finish; it passed through three pairs of hands.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-29T14:01:02+01:00"
    kb:
      articles:
      - article_id: kb_05275243
        title: Catch-up with Malik Jimenez, 2025-07-17 12:40
        category: meetings
        content: Malik reread the old files on overbooking last week and found two versions of the same list. Malik wondered
          whether anyone outside the team has seen the maintenance plan; it seems to vary a lot. The guest who is going to
          the gardeners' open evening has found out elsewhere what they wanted to know, and says not to write back. Malik
          was reminded of something we did some time ago, when we overthought overbooking and underthought the handover. Malik
          is a little uneasy that our review score is slipping; we talked it through without reaching a conclusion. Malik
          has heard from people at a smaller outfit about overbooking; they do less than we do and seem no worse off.
        views: 77
        last_updated: "2025-07-17"
      - article_id: kb_05524498
        title: Word with Sergei Molnar, 2025-08-15 09:03
        category: meetings
        content: 'Sergei dug out the notes on the accessible rooms recently and found less than expected. According to Sergei,
          we know less than we think about this. The person whom Laszlo Dimitrov sent my way dropped in, and I gave them a
          full and final reply there and then. Brief disagreement over the accessible rooms: Sergei would simplify it, while
          I doubt that there is time. Sergei was reminded of something we did last year, when it all came together late. Jotted
          down what we still do not know about the accessible rooms and got to nine items, half of them duplicates.'
        views: 192
        last_updated: "2025-08-15"
    meeting:
      meetings:
      - meeting_id: MTG-05093650
        topic: Catch-up with Svetlana Rosenthal
        agenda: ""
        host: svetlana.rosenthal@andorinhaazul.example
        start_time: "2025-06-26T12:15:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/552438773
        status: ended
        participants:
        - {email: svetlana.rosenthal@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-06-26T12:15:00+01:00"
        updated_at: "2025-06-26T12:30:00+01:00"
        recordings:
        - recording_id: REC-MTG-05093650-1
          url: https://meet.example/recordings/REC-MTG-05093650-1
          created_at: "2025-06-26T12:30:00+01:00"
          duration_minutes: 11
          summary: In Svetlana's view the first half of the maintenance plan is heavy on jargon, and it shows when you read
            it cold. Svetlana compared Keyless entry with something we did a few years back, when it all came together late.
            Got hold of Babak Delgado, who had asked whether there is somewhere to leave luggage. Answered it on the spot,
            nothing left to do. Svetlana described an awkward example to do with the late checkouts from start to finish;
            most of the delay was in the first step. Overall we understand each other better on this, as far as Keyless entry
            goes.
      - meeting_id: MTG-05432505
        topic: Catch-up with Gemma Rahman
        agenda: ""
        host: gemma.rahman@andorinhaazul.example
        start_time: "2025-08-04T17:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/512800149
        status: ended
        participants:
        - {email: gemma.rahman@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-08-04T17:30:00+01:00"
        updated_at: "2025-08-04T17:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-05432505-1
          url: https://meet.example/recordings/REC-MTG-05432505-1
          created_at: "2025-08-04T17:45:00+01:00"
          duration_minutes: 15
          summary: 'According to Gemma, people mean different things when they talk about the group bookings. Gemma was reminded
            of something we did a while back, when a small trial saved a lot of argument. The guest who is bringing the sepia
            colour chart rang, and now also wants to know whether lunch is provided. Nobody could say, so I am to get back
            to them. Made a list of what we would ask an outsider about the group bookings and got to eight items, most of
            them small. Talked through how the rate calendar gets updated: Gemma does the first pass, Malik checks it, and
            the whole thing takes an hour or two.'
    notes:
      notes:
      - note_id: note_05681486
        title: Chat with Marcus Ulrich
        participants: [Graca Valadares, Marcus Ulrich]
        content: 'In Marcus''s view the first page of the maintenance plan is a bit thin, though the rest reads well. Quick
          look at room turnaround for the last five weeks: fairly flat. Called Hiroshi Dietrich and answered the open question,
          whether the talks will be recorded. All clear now. Marcus drew a parallel with something we did about a year ago,
          when we overthought the accessible rooms and underthought the handover. Made a list of what we are only assuming
          about this and got to eighteen items, half of them duplicates.'
        created_at: "2025-09-02T13:07:30+01:00"
    sheet:
      sheets:
      - sheet_id: SHT-05163533
        workbook_id: WB-05163531
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-04 14:21"
        B2: Word with Patrice Ishikawa
        C2: 'Some disagreement about the guest reviews: Patrice would simplify it, while I doubt that there is time. Made
          a list of what we would ask an outsider about this and got to eight items, six of which matter. Called Monique Montoya
          and answered the open question, whether lunch is provided. Happy with that. On balance we understand each other
          better on the guest reviews for now.'
      workbooks:
      - workbook_id: WB-05163531
        name: Running log, 4 July
        owner: Graca Valadares
        last_modified: "2025-07-04T14:21:30+01:00"
        created_at: "2025-07-04T14:21:30+01:00"
    slide:
      decks:
      - deck_id: DECK-05491559
        name: Points to pass on, 11 August
        owner: Graca Valadares
        last_modified: "2025-08-11T13:33:04+01:00"
        created_at: "2025-08-11T13:33:04+01:00"
      slides:
      - slide_id: SLD-05491559
        deck_id: DECK-05491559
        position: 1
        title: Chat with Gemma Rahman
        layout: title_and_content
        notes: 'The last part of the commission statement is repetitive, though the rest reads well. Good-natured disagreement
          over the corporate rates: Gemma would ask around before changing anything, while I would like to see numbers first.
          The chess blogger rang: my mail was wiped before they could read it, so they still need to hear from me. Gemma showed
          a first go at a before-and-after comparison as a way into this, which cleared up a lot. Usual grumble about the
          channel manager, which has moved its menus again.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-04896243
        from: Babak Delgado <babak.delgado@vetchbrook.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: one thing'
        body: |-
          Hi Graca,

          Do you know whether there is somewhere to leave luggage? It makes a difference to me. Ciaran Radcliffe suggested that I write to you. You may remember me as the croquet champion. I have the cadets' gala the evening before.

          Best wishes,
          Babak Delgado
          Vetchbrook Travel
          babak.delgado@vetchbrook.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T15:53:43+01:00"
      - message_id: WMSG-04896527
        from: Isabel Banerjee <isabel.banerjee@vetchbrook.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: one thing'
        body: |-
          Hi Graca,

          Do you know whether there is a shuttle from the station? It makes a difference to me. These days I work in the red-brick annex. I will be travelling from Linnetglen Junction. I have the volunteers' prize-giving the evening before.

          Best regards,
          Isabel Banerjee
          Travel Manager, Vetchbrook Travel
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T16:40:46+01:00"
      - message_id: WMSG-04913703
        from: Pablo Ostrowski <pablo.ostrowski@mosspoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Question about the Hollycourt Events workshop
        body: |-
          Hi Graca,

          Do you know whether the talks will be recorded? I need it for my planning. You may remember me as the darts blogger. These days I work in the whitewashed boathouse. I will be travelling from Gorsefield Junction.

          Best regards,
          Pablo Ostrowski
          Events Buyer, Mosspoint Events
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T16:23:32+01:00"
      - message_id: WMSG-04946343
        from: Monique Montoya <monique.montoya@mosspoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Before the Hollycourt Events workshop
        body: |-
          Graca,

          Could you tell me whether lunch is provided? It makes a difference to me. You may remember me as the motocross coach. These days I work in the yellow lodge. I will be travelling from Cobbledale Junction.

          Monique Montoya
          Events Buyer, Mosspoint Events
        labels: [INBOX]
        is_read: true
        date: "2025-06-09T11:03:36+01:00"
      - message_id: WMSG-04963548
        from: Theo Orozco <theo.orozco@elmford.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: a question'
        body: |-
          Graca,

          Could you tell me whether there will be a certificate? I need it for my planning. You may remember me as the bowling referee. I will be travelling from Yarrowwick Bridge. I have the volunteers' parade the evening before.

          Have a good day.

          Warm regards,
          Theo
          Elmford Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T10:50:51+01:00"
      - message_id: WMSG-04972343
        from: Matilda Iyer <matilda.iyer@elmford.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: About the Hollycourt Events workshop
        body: |-
          Hello Graca,

          Do you know whether photos are allowed? I need it for my planning. Carmen Vogel suggested that I write to you. These days I work in the whitewashed forge. I plan to bring our sepia colour chart along.

          With thanks,
          Matilda Iyer, Elmford Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T11:17:18+01:00"
      - message_id: WMSG-05008767
        from: Hiroshi Dietrich <hiroshi.dietrich@cloverdene.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: one thing'
        body: |-
          Hi Graca

          I hope all's well.

          Could you tell me whether the room has step-free access? It makes a difference to me. These days I work in the thatched orangery. I have the volunteers' bazaar the evening before. I plan to bring our spiral-bound phrase book along.

          Sincerely,
          Hiroshi Dietrich
          Cloverdene Events
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T16:27:26+01:00"
      - message_id: WMSG-05016448
        from: Rosalind Kamau <rosalind.kamau@cloverdene.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Question about the Hollycourt Events workshop
        body: |-
          Graca -

          Could you tell me whether there will be a certificate? It makes a difference to me. Monique Erdogdu suggested that I write to you. I will be travelling from Ochrestone Junction. I have the weavers' graduation the evening before.

          With thanks,
          Rosalind Kamau, Cloverdene Events
        labels: [INBOX]
        is_read: false
        date: "2025-06-17T13:47:23+01:00"
      - message_id: WMSG-05026310
        from: Leila Bergstrom <leila.bergstrom@birchcourt.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: About the Hollycourt Events workshop
        body: |-
          Hello Graca,

          Hope the week is going smoothly.

          Could you tell me whether there will be a certificate? It makes a difference to me. Maren Gupta suggested that I write to you. You may remember me as the chess blogger. I have the pensioners' symposium the evening before.

          Best regards,
          Leila Bergstrom
          Travel Manager, Birchcourt Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T17:11:46+01:00"
      - message_id: WMSG-05034819
        from: Cyrus Hussain <cyrus.hussain@otterpoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events charity evening: one thing'
        body: |-
          Graca -

          Do you know whether there will be a certificate? It makes a difference to me.

          Talk soon.

          Kind regards,
          Cyrus Hussain
          Otterpoint Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T16:49:02+01:00"
      - message_id: WMSG-05069546
        from: Selin Hakimi <selin.hakimi@birchcourt.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: a question'
        body: |-
          Hello Graca,

          Do you know whether there is somewhere to leave luggage? It makes a difference to me. Filipa Barbosa suggested that I write to you. I will be travelling from Corrieglen Bridge. I have the gardeners' open evening the evening before.

          Best wishes,
          Selin Hakimi
          Birchcourt Tours
          selin.hakimi@birchcourt.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-23T17:17:15+01:00"
      - message_id: WMSG-05084621
        from: Philippa Pryce <philippa.pryce@tansyside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: About the Hollycourt Events workshop
        body: |-
          Hi Graca,

          Could you tell me whether one can join by video? I need it for my planning. Ulrike Farouk suggested that I write to you. I will be travelling from Brambleshaw Bridge. I plan to bring our cloth-backed almanac along.

          Philippa Pryce
          Travel Manager, Tansyside Travel
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T11:10:17+01:00"
      - message_id: WMSG-05085517
        from: Hiroshi Goldberg <hiroshi.goldberg@tansyside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: a question'
        body: |-
          Hello Graca,

          Do you know whether the slides will be shared? It makes a difference to me. Laszlo Dimitrov suggested that I write to you. These days I work in the glass tower. I will be travelling from Fennelvale Green.

          Thanks,
          Hiroshi
          Tansyside Travel
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T13:38:52+01:00"
      - message_id: WMSG-05146399
        from: Pablo Ostrowski <pablo.ostrowski@mosspoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Following on
        body: |-
          Hi Graca,

          Never mind what I asked you, it no longer matters to me.

          Best regards,
          Pablo Ostrowski
          Events Buyer, Mosspoint Events
        labels: [INBOX]
        is_read: true
        date: "2025-07-02T14:45:43+01:00"
      - message_id: WMSG-05188700
        from: Postmaster <postmaster@elmford.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Delivery has failed
        body: 'Your latest message to Theo Orozco (theo.orozco@elmford.example) was not delivered: the mailbox was full. It
          will not be tried again.'
        labels: [INBOX]
        is_read: false
        date: "2025-07-07T12:16:38+01:00"
      - message_id: WMSG-05369339
        from: Isabel Banerjee <isabel.banerjee@vetchbrook.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Me again
        body: |-
          Hello Graca,

          Thanks for your answer. One more point about the same event: can you tell me whether lunch is provided?

          Best regards,
          Isabel Banerjee
          Travel Manager, Vetchbrook Travel
        labels: [INBOX]
        is_read: true
        date: "2025-07-28T10:02:49+01:00"
      - message_id: WMSG-05449654
        from: Hiroshi Dietrich <hiroshi.dietrich@cloverdene.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: One more note
        body: |-
          Hi Graca

          I hope you're keeping well.

          Thanks for your answer. One more point about the same event: can you tell me whether the talks will be recorded?

          Sincerely,
          Hiroshi Dietrich
          Cloverdene Events
        labels: [INBOX]
        is_read: true
        date: "2025-08-06T17:08:14+01:00"
      - message_id: WMSG-05707379
        from: Saoirse Prescott <saoirse.prescott@yarrowvale.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events charity evening: one thing'
        body: |-
          Hi Graca

          Can you let me know whether one can arrive an hour late? I need it for my planning.

          Thanks,
          Saoirse
          Yarrowvale Events
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T13:02:39+01:00"
      sent:
      - message_id: sent_05129485
        to: Isabel Banerjee <isabel.banerjee@vetchbrook.example>
        subject: 'Re: Hollycourt Events workshop: one thing'
        body: |-
          Hi Isabel,

          You asked whether there is a shuttle from the station. Yes, that is confirmed.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-04896527
        timestamp: "2025-06-30T15:47:28+01:00"
      - message_id: sent_05188678
        to: Theo Orozco <theo.orozco@elmford.example>
        subject: 'Re: Hollycourt Events workshop: a question'
        body: |-
          Hi Theo,

          You asked whether there will be a certificate. Yes, that is confirmed.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-04963548
        timestamp: "2025-07-07T12:12:38+01:00"
      - message_id: sent_05198589
        to: Matilda Iyer <matilda.iyer@elmford.example>
        subject: 'Re: About the Hollycourt Events workshop'
        body: |-
          Hello Matilda,

          You asked whether photos are allowed. I have checked, and the answer is yes.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-04972343
        timestamp: "2025-07-08T15:44:36+01:00"
      - message_id: sent_05216574
        to: Hiroshi Dietrich <hiroshi.dietrich@cloverdene.example>
        subject: 'Re: Hollycourt Events workshop: one thing'
        body: |-
          Hi Hiroshi,

          You asked whether the room has step-free access. Yes, that is confirmed.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-05008767
        timestamp: "2025-07-10T17:42:28+01:00"
      - message_id: sent_05249926
        to: Rosalind Kamau <rosalind.kamau@cloverdene.example>
        subject: 'Re: Question about the Hollycourt Events workshop'
        body: |-
          Hi Rosalind,

          You asked whether there will be a certificate. I will find out and come back to you.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-05016448
        timestamp: "2025-07-14T14:20:41+01:00"
      - message_id: sent_05257405
        to: Leila Bergstrom <leila.bergstrom@birchcourt.example>
        subject: 'Re: About the Hollycourt Events workshop'
        body: |-
          Hi Leila,

          You asked whether there will be a certificate. Yes, that is confirmed.

          Talk soon.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-05026310
        timestamp: "2025-07-15T11:07:28+01:00"
      - message_id: sent_05319539
        to: Hiroshi Goldberg <hiroshi.goldberg@tansyside.example>
        subject: 'Re: Hollycourt Events workshop: a question'
        body: |-
          Hi Hiroshi,

          You asked whether the slides will be shared. I think so, but don't rely on it until I have checked and written again.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-05085517
        timestamp: "2025-07-22T15:42:22+01:00"
