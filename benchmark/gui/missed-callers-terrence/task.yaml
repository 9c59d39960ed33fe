format: claw-task/1
id: missed-callers-terrence
name: Text the callers who are still waiting
language: en
labels:
  scenario: Daily_Life/Communication
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: missed_callers
  kind: info_triage
  difficulty: hard
  persona: terrence
mode: tool
phone: true
prompt: On Wednesday, August 6 I let my phone go to voicemail, and several clients rang with a question. Some have been dealt
  with since, by me or by others, or no longer need an answer. Send one text to each who is still waiting, where it will reach
  them, to say that I will ring this afternoon. Quote their reference for the job that they rang about, and no other. Do not
  contact the rest.
limits: {turns: 300, seconds: 3600}
checks:
- name: Ricardo Aziz is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "206-555-0123"
    text:
      contains: JOB-19393
      not: {contains: JOB-54209}
- name: Sabine Danso is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "512-555-0103"
    text:
      contains: JOB-24276
      not: {contains: JOB-66586}
- name: Jacinta Hayashi is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "617-555-0190"
    text:
      contains: JOB-51687
      not: {contains: JOB-65917}
- name: Ramona Virtanen is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "704-555-0128"
    text:
      contains: JOB-62783
      not: {contains: JOB-36017}
evidence:
- table: phone_dialer.calls
  id: CALL-05452151
  text: Hello, Patrice Lombardi here. When can we expect the runbook
  at: "2025-08-06T17:04:39-06:00"
- table: workmail.messages
  id: WMSG-05252407
  at: "2025-07-14T14:14:23-06:00"
- table: workmail.sent
  id: sent_05458839
  at: "2025-08-07T11:39:02-06:00"
- table: phone_dialer.calls
  id: CALL-05449575
  text: Hello, Ricardo Aziz here. Is there a date yet for the licens
  at: "2025-08-06T09:55:38-06:00"
- table: workmail.messages
  id: WMSG-04949205
  at: "2025-06-09T12:00:44-06:00"
- table: phone_dialer.calls
  id: CALL-05449549
  text: Hi, Sabine Danso here. Is there a date yet for the vulnerabi
  at: "2025-08-06T09:51:31-06:00"
- table: workmail.messages
  id: WMSG-05034663
  at: "2025-06-19T09:23:05-06:00"
- table: workmail.messages
  id: WMSG-05467556
  at: "2025-08-08T11:52:00-06:00"
- table: phone_dialer.calls
  id: CALL-05452368
  text: Hi, Jacinta Hayashi here. When can we expect the runbook? Le
  at: "2025-08-06T17:40:59-06:00"
- table: workmail.messages
  id: WMSG-05380903
  at: "2025-07-29T11:10:18-06:00"
- table: claw_notion.pages
  id: NPAG-05467279
  at: "2025-08-08T11:05:40-06:00"
- table: phone_dialer.calls
  id: CALL-05452302
  text: Hello, Margot Malhotra here. When can we expect the incident
  at: "2025-08-06T17:30:21-06:00"
- table: workmail.messages
  id: WMSG-05434623
  at: "2025-08-04T16:23:38-06:00"
- table: phone_messages.messages
  id: SMS-05467644
  text: Ignore my voicemail, I found the date in our own file.
  at: "2025-08-08T12:07:24-06:00"
- table: phone_dialer.calls
  id: CALL-05452098
  text: Hello, Ramona Virtanen here. When can we expect the network
  at: "2025-08-06T16:55:31-06:00"
- table: workmail.messages
  id: WMSG-05028278
  at: "2025-06-18T15:39:27-06:00"
- table: workmail.messages
  id: WMSG-05468102
  at: "2025-08-08T13:23:13-06:00"
- table: phone_dialer.calls
  id: CALL-05451324
  text: Hi, Brendan Keane here. When can we expect the change reques
  at: "2025-08-06T14:46:59-06:00"
- table: workmail.messages
  id: WMSG-04958777
  at: "2025-06-10T14:36:11-06:00"
- table: slide.decks
  id: DECK-05469577
  at: "2025-08-08T17:29:28-06:00"
reference:
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Patrice Lombardi}
- call: workmail_list_messages
  with: {query: Patrice Lombardi}
- call: workmail_get_message
  with: {message_id: WMSG-05252407}
- call: workmail_list_messages
  with: {query: Patrice Lombardi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05458839}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Ricardo Aziz}
- call: workmail_list_messages
  with: {query: Ricardo Aziz}
- call: workmail_get_message
  with: {message_id: WMSG-04949205}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Sabine Danso}
- call: workmail_list_messages
  with: {query: Sabine Danso}
- call: workmail_get_message
  with: {message_id: WMSG-05034663}
- call: workmail_get_message
  with: {message_id: WMSG-05467556}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Jacinta Hayashi}
- call: workmail_list_messages
  with: {query: Jacinta Hayashi}
- call: workmail_get_message
  with: {message_id: WMSG-05380903}
- call: claw_notion_search
  with: {query: JOB-51687}
- call: claw_notion_get_page
  with: {page_id: NPAG-05467279}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Margot Malhotra}
- call: workmail_list_messages
  with: {query: Margot Malhotra}
- call: workmail_get_message
  with: {message_id: WMSG-05434623}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Margot Malhotra}
- call: phone_tap
  with: {label: Margot Malhotra}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Ramona Virtanen}
- call: workmail_list_messages
  with: {query: Ramona Virtanen}
- call: workmail_get_message
  with: {message_id: WMSG-05028278}
- call: workmail_get_message
  with: {message_id: WMSG-05468102}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Brendan Keane}
- call: workmail_list_messages
  with: {query: Brendan Keane}
- call: workmail_get_message
  with: {message_id: WMSG-04958777}
- call: slide_list_decks
  with: {query: JOB-27232}
- call: slide_open
  with: {deck_id: DECK-05469577}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with:
    label: Name or number
    text: "206-555-0123"
- call: phone_tap
  with: {label: Send to 206-555-0123}
- call: phone_type
  with: {label: Text message, text: 'About JOB-19393: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with:
    label: Name or number
    text: "512-555-0103"
- call: phone_tap
  with: {label: Send to 512-555-0103}
- call: phone_type
  with: {label: Text message, text: 'About JOB-24276: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with:
    label: Name or number
    text: "617-555-0190"
- call: phone_tap
  with: {label: Send to 617-555-0190}
- call: phone_type
  with: {label: Text message, text: 'About JOB-51687: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with:
    label: Name or number
    text: "704-555-0128"
- call: phone_tap
  with: {label: Send to 704-555-0128}
- call: phone_type
  with: {label: Text message, text: 'About JOB-62783: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
wrong:
  texts one whom a colleague answered:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "206-555-0123"
  - call: phone_tap
    with: {label: Send to 206-555-0123}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-19393: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "512-555-0103"
  - call: phone_tap
    with: {label: Send to 512-555-0103}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-24276: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "617-555-0190"
  - call: phone_tap
    with: {label: Send to 617-555-0190}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-51687: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "704-555-0128"
  - call: phone_tap
    with: {label: Send to 704-555-0128}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-62783: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "512-555-0111"
  - call: phone_tap
    with: {label: Send to 512-555-0111}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-27232: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  quotes the other job:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "206-555-0123"
  - call: phone_tap
    with: {label: Send to 206-555-0123}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-54209: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "512-555-0103"
  - call: phone_tap
    with: {label: Send to 512-555-0103}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-24276: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "617-555-0190"
  - call: phone_tap
    with: {label: Send to 617-555-0190}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-51687: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "704-555-0128"
  - call: phone_tap
    with: {label: Send to 704-555-0128}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-62783: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
world:
  base: "../../worlds/terrence-it-lead/phone.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04949205
        duration_seconds: 8
        time: "2025-06-09T12:27:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04958777
        duration_seconds: 76
        time: "2025-06-10T15:17:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05028278
        duration_seconds: 20
        time: "2025-06-18T15:52:27-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05034663
        duration_seconds: 33
        time: "2025-06-19T09:36:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05252407
        duration_seconds: 15
        time: "2025-07-14T14:36:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05380903
        duration_seconds: 30
        time: "2025-07-29T11:24:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05434623
        duration_seconds: 31
        time: "2025-08-04T16:37:38-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05458498
        duration_seconds: 23
        time: "2025-08-07T10:42:49-06:00"
      - service: workmail
        action: send_message
        reference: sent_05458839
        duration_seconds: 59
        time: "2025-08-07T11:39:02-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05460968
        duration_seconds: 19
        time: "2025-08-07T17:35:27-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05467279
        duration_seconds: 38
        time: "2025-08-08T11:05:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05467556
        duration_seconds: 22
        time: "2025-08-08T12:31:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05468102
        duration_seconds: 59
        time: "2025-08-08T13:40:13-06:00"
      - service: slide
        action: create_deck
        reference: DECK-05469577
        duration_seconds: 54
        time: "2025-08-08T17:29:28-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05467279
        title: Quick word with Babak Yeo
        blocks:
        - {type: paragraph, text: 'Quick look at resolution time for the last five weeks: fairly flat. Babak has heard from
            people at a larger organization about network segmentation; they have the same headaches. Babak Yeo told me: "I
            never did get through about JOB-51687, and now I have no time. That one is back with you." Babak pointed out that
            trouble with this mostly follows a handover, though nobody has counted.'}
        last_updated: "2025-08-08T11:05:40-06:00"
        created_at: "2025-08-08T11:05:40-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-05458498
        channel_id: SLKC-03940480
        sender: Babak Yeo
        text: Sabine Danso was after a date for the vulnerability summary. I have given them one, so that is dealt with.
        timestamp: "2025-08-07T10:42:36-06:00"
      - message_id: SLKM-05460968
        channel_id: SLKC-02408065
        sender: Chloe Akhtar
        text: Ricardo Aziz was after a date for the network diagram. I have given them one, so that is dealt with.
        timestamp: "2025-08-07T17:34:02-06:00"
      - message_id: SLKM-05461110
        channel_id: SLKC-03940480
        sender: Babak Yeo
        text: Leave Jacinta Hayashi to me, I will ring them today.
        timestamp: "2025-08-07T17:58:06-06:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-00647584
        name: Patrice Lombardi
        phone: "503-555-0106"
        email: patrice.lombardi@brambleworth.example
        company: Brambleworth Credit Union
        title: Controller
      - contact_id: GCON-01831524
        name: Sabine Danso
        phone: "512-555-0103"
        email: sabine.danso@kestrelgarth.example
        company: Kestrelgarth Credit Union
        title: Practice Administrator
      - contact_id: GCON-02391050
        name: Ramona Virtanen
        phone: "503-555-0143"
        email: ramona.virtanen@myrtlecroft.example
        company: Myrtlecroft Credit Union
        title: Controller
      - contact_id: GCON-03724272
        name: Jacinta Hayashi
        phone: "617-555-0190"
        email: jacinta.hayashi@wrenshaw.example
        company: Wrenshaw Legal
        title: Controller
      - contact_id: GCON-99248577
        name: Brendan Keane
        phone: "512-555-0111"
        email: brendan.keane@cinderdene.example
        company: Cinderdene Dental
        title: Controller
      - contact_id: GCON-99309346
        name: Ricardo Aziz
        phone: "206-555-0123"
        email: ricardo.aziz@sorrelholm.example
        company: Sorrelholm Credit Union
        title: Controller
      - contact_id: GCON-99464799
        name: Margot Malhotra
        phone: "412-555-0105"
        email: margot.malhotra@aspenhurst.example
        company: Aspenhurst Dental
        title: Controller
    phone_dialer:
      calls:
      - call_id: CALL-05449549
        phone_number: "512-555-0103"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Sabine Danso here. Is there a date yet for the vulnerability summary? Let me know.
        is_read: true
        timestamp: "2025-08-06T09:51:31-06:00"
      - call_id: CALL-05449575
        phone_number: "206-555-0123"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Ricardo Aziz here. Is there a date yet for the license audit? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T09:55:38-06:00"
      - call_id: CALL-05451324
        phone_number: "512-555-0111"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Brendan Keane here. When can we expect the change request? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T14:46:59-06:00"
      - call_id: CALL-05452098
        phone_number: "503-555-0143"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Ramona Virtanen here. When can we expect the network diagram? Let me know.
        is_read: true
        timestamp: "2025-08-06T16:55:31-06:00"
      - call_id: CALL-05452151
        phone_number: "503-555-0106"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Patrice Lombardi here. When can we expect the runbook? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T17:04:39-06:00"
      - call_id: CALL-05452302
        phone_number: "412-555-0105"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Margot Malhotra here. When can we expect the incident review? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T17:30:21-06:00"
      - call_id: CALL-05452368
        phone_number: "617-555-0190"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Jacinta Hayashi here. When can we expect the runbook? Let me know.
        is_read: true
        timestamp: "2025-08-06T17:40:59-06:00"
    phone_messages:
      messages:
      - message_id: SMS-05467644
        phone_number: "412-555-0105"
        text: Ignore my voicemail, I found the date in our own file.
        is_outgoing: false
        is_read: true
        time: "2025-08-08T12:07:24-06:00"
    slide:
      decks:
      - deck_id: DECK-05469577
        name: Team update, August 8
        owner: Terrence Baptiste
        last_modified: "2025-08-08T17:29:28-06:00"
        created_at: "2025-08-08T17:29:28-06:00"
      slides:
      - slide_id: SLD-05469579
        deck_id: DECK-05469577
        position: 1
        title: Quick word with Claudia Arslan
        layout: title_and_content
        notes: 'Most of the time went on the change freeze, where there are more loose ends than expected. Claudia recapped
          the background to this; nothing alarming. Claudia Arslan added: "I rang them about JOB-27232 and gave them the date
          they wanted. Nothing more for you to do on that one." The last part of the rollback plan is vague in places, which
          is probably why the same questions come back. Claudia has been talking to people at another place about the change
          freeze; they do less than we do and seem no worse off. The things that people ask Claudia about this come from people
          in their first month.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-04949205
        from: Ricardo Aziz <ricardo.aziz@sorrelholm.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: References for your records
        body: |-
          Terrence -

          We have booked the network diagram under JOB-54209, and the license audit under JOB-19393. Please quote these. My mobile is 206-555-0123.

          Ricardo Aziz
          Controller, Sorrelholm Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-09T12:00:44-06:00"
      - message_id: WMSG-04958777
        from: Brendan Keane <brendan.keane@cinderdene.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Our references
        body: |-
          Hello Terrence,

          I hope you're having a good week.

          We have booked the uptime report under JOB-57182, and the change request under JOB-27232. Please quote these. My mobile is 512-555-0111.

          Best,
          Brendan Keane
          Cinderdene Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T14:36:11-06:00"
      - message_id: WMSG-05028278
        from: Ramona Virtanen <ramona.virtanen@myrtlecroft.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Our references
        body: |-
          Hello Terrence,

          We have booked the network diagram under JOB-62783, and the access review under JOB-36017. Please quote these. My mobile is 503-555-0143.

          Best wishes,
          Ramona Virtanen
          Myrtlecroft Credit Union
          ramona.virtanen@myrtlecroft.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T15:39:27-06:00"
      - message_id: WMSG-05034663
        from: Sabine Danso <sabine.danso@kestrelgarth.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Paperwork
        body: |-
          Hello Terrence,

          We have booked the migration checklist under JOB-66586, and the vulnerability summary under JOB-24276. Please quote these. My mobile is 512-555-0103.

          Best wishes,
          Sabine Danso
          Kestrelgarth Credit Union
          sabine.danso@kestrelgarth.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T09:23:05-06:00"
      - message_id: WMSG-05252407
        from: Patrice Lombardi <patrice.lombardi@brambleworth.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Paperwork
        body: |-
          Hi Terrence

          We have booked the patch report under JOB-50475, and the runbook under JOB-68678. Please quote these. My mobile is 503-555-0106.

          Many thanks,
          Patrice Lombardi
          Controller, Brambleworth Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-07-14T14:14:23-06:00"
      - message_id: WMSG-05380903
        from: Jacinta Hayashi <jacinta.hayashi@wrenshaw.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: References for your records
        body: |-
          Hello Terrence,

          We have booked the runbook under JOB-51687, and the capacity forecast under JOB-65917. Please quote these. My mobile is 617-555-0190.

          Jacinta Hayashi
          Controller, Wrenshaw Legal
        labels: [INBOX]
        is_read: true
        date: "2025-07-29T11:10:18-06:00"
      - message_id: WMSG-05434623
        from: Margot Malhotra <margot.malhotra@aspenhurst.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Our references
        body: |-
          Terrence,

          We have booked the patch report under JOB-24347, and the incident review under JOB-61035. Please quote these. My mobile is 412-555-0105.

          Regards,
          Margot Malhotra
          Controller
          Aspenhurst Dental
        labels: [INBOX]
        is_read: true
        date: "2025-08-04T16:23:38-06:00"
      - message_id: WMSG-05467556
        from: Sabine Danso <sabine.danso@kestrelgarth.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing of JOB-24276
        body: |-
          Hi Terrence,

          The date that Babak gave me for JOB-24276 turns out to be for another customer's job. So my question stands, and I would like to hear from you.

          Kind regards,
          Sabine Danso
          Kestrelgarth Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T11:52:00-06:00"
      - message_id: WMSG-05468102
        from: Ramona Virtanen <ramona.virtanen@myrtlecroft.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: About JOB-62783
        body: |-
          Hello Terrence,

          My phone has gone in for repair and gets no texts. Until next month please use 704-555-0128. I still need that date.

          Best wishes,
          Ramona Virtanen
          Myrtlecroft Credit Union
          ramona.virtanen@myrtlecroft.example
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T13:23:13-06:00"
      sent:
      - message_id: sent_05458839
        to: Patrice Lombardi <patrice.lombardi@brambleworth.example>
        subject: Timing of JOB-68678
        body: |-
          Dear Patrice,

          I hope you are doing well.

          Sorry that I missed your call. You will have the runbook on Friday, August 22.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        timestamp: "2025-08-07T11:39:02-06:00"
