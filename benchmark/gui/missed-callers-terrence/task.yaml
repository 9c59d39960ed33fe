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
- name: Nadia Gilchrist is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "617-555-0198"
    text:
      contains: JOB-78336
      not: {contains: JOB-11775}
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
- table: sheet.workbooks
  id: WB-05467277
  at: "2025-08-08T11:05:40-06:00"
- table: phone_dialer.calls
  id: CALL-05452411
  text: Hi, Ananya Machado here. Is there a date yet for the patch r
  at: "2025-08-06T17:48:34-06:00"
- table: workmail.messages
  id: WMSG-05406400
  at: "2025-08-01T09:59:36-06:00"
- table: phone_messages.messages
  id: SMS-05467064
  text: Ignore my voicemail, I found the date in our own file.
  at: "2025-08-08T10:29:52-06:00"
- table: phone_dialer.calls
  id: CALL-05451032
  text: Hi, Nadia Gilchrist here. When can we expect the migration c
  at: "2025-08-06T13:58:24-06:00"
- table: workmail.messages
  id: WMSG-05210444
  at: "2025-07-09T17:40:21-06:00"
- table: workmail.messages
  id: WMSG-05469592
  at: "2025-08-08T17:31:37-06:00"
- table: phone_dialer.calls
  id: CALL-05451324
  text: Hi, Brendan Keane here. When can we expect the change reques
  at: "2025-08-06T14:46:59-06:00"
- table: workmail.messages
  id: WMSG-04958777
  at: "2025-06-10T14:36:11-06:00"
- table: sheet.workbooks
  id: WB-05469580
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
- call: sheet_list_workbooks
  with: {query: JOB-51687}
- call: sheet_open
  with: {workbook_id: WB-05467277}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Ananya Machado}
- call: workmail_list_messages
  with: {query: Ananya Machado}
- call: workmail_get_message
  with: {message_id: WMSG-05406400}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Ananya Machado}
- call: phone_tap
  with: {label: Ananya Machado}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Nadia Gilchrist}
- call: workmail_list_messages
  with: {query: Nadia Gilchrist}
- call: workmail_get_message
  with: {message_id: WMSG-05210444}
- call: workmail_get_message
  with: {message_id: WMSG-05469592}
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
- call: sheet_list_workbooks
  with: {query: JOB-27232}
- call: sheet_open
  with: {workbook_id: WB-05469580}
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
    text: "617-555-0198"
- call: phone_tap
  with: {label: Send to 617-555-0198}
- call: phone_type
  with: {label: Text message, text: 'About JOB-78336: I will ring you this afternoon.'}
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
      text: "617-555-0198"
  - call: phone_tap
    with: {label: Send to 617-555-0198}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-78336: I will ring you this afternoon.'}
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
      text: "617-555-0198"
  - call: phone_tap
    with: {label: Send to 617-555-0198}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-78336: I will ring you this afternoon.'}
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
        reference: WMSG-05034663
        duration_seconds: 33
        time: "2025-06-19T09:36:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05210444
        duration_seconds: 20
        time: "2025-07-09T18:00:21-06:00"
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
        reference: WMSG-05406400
        duration_seconds: 15
        time: "2025-08-01T10:27:36-06:00"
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
      - service: sheet
        action: create_workbook
        reference: WB-05467277
        duration_seconds: 23
        time: "2025-08-08T11:05:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05467556
        duration_seconds: 22
        time: "2025-08-08T12:31:00-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05469580
        duration_seconds: 19
        time: "2025-08-08T17:29:28-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05469592
        duration_seconds: 59
        time: "2025-08-08T17:48:37-06:00"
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
      - contact_id: GCON-99490494
        name: Nadia Gilchrist
        phone: "312-555-0139"
        email: nadia.gilchrist@laurelside.example
        company: Laurelside Dental
        title: Office Manager
      - contact_id: GCON-99946607
        name: Ananya Machado
        phone: "503-555-0176"
        email: ananya.machado@marlport.example
        company: Marlport Engineering
        title: Office Manager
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
      - call_id: CALL-05451032
        phone_number: "312-555-0139"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Nadia Gilchrist here. When can we expect the migration checklist? Let me know.
        is_read: true
        timestamp: "2025-08-06T13:58:24-06:00"
      - call_id: CALL-05451324
        phone_number: "512-555-0111"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Brendan Keane here. When can we expect the change request? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T14:46:59-06:00"
      - call_id: CALL-05452151
        phone_number: "503-555-0106"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Patrice Lombardi here. When can we expect the runbook? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T17:04:39-06:00"
      - call_id: CALL-05452368
        phone_number: "617-555-0190"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Jacinta Hayashi here. When can we expect the runbook? Let me know.
        is_read: true
        timestamp: "2025-08-06T17:40:59-06:00"
      - call_id: CALL-05452411
        phone_number: "503-555-0176"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Ananya Machado here. Is there a date yet for the patch report? Let me know.
        is_read: true
        timestamp: "2025-08-06T17:48:34-06:00"
    phone_messages:
      messages:
      - message_id: SMS-05467064
        phone_number: "503-555-0176"
        text: Ignore my voicemail, I found the date in our own file.
        is_outgoing: false
        is_read: true
        time: "2025-08-08T10:29:52-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-05467277
        workbook_id: WB-05467277
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-08-08 11:05"
        B2: Call with Babak Yeo
        C2: 'Babak thinks that people mean different things when they talk about log retention. Brief disagreement about this:
          Babak would simplify it, while I would like to see numbers first. Babak Yeo: "I never did get through about JOB-51687,
          and now I have no time. That one is back with you." Babak pulled up ticket volume next to last year''s: a bit noisy,
          no real trend.'
      - sheet_id: SHT-05469581
        workbook_id: WB-05469580
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-08-08 17:29"
        B2: Quick word with Claudia Arslan
        C2: 'Most of the time went on the escalation path, where there are more loose ends than expected. Claudia recapped
          the background to this; nothing alarming. Claudia Arslan: "I rang them about JOB-27232 and gave them the date they
          wanted. Nothing more for you to do on that one." The last part of the access review is vague in places, which is
          probably why the same questions come back. Claudia has been talking to people at another place about the escalation
          path; they do less than we do and seem no worse off. The things that people ask Claudia about this come from people
          in their first month.'
      workbooks:
      - workbook_id: WB-05467277
        name: Day book, August 8
        owner: Terrence Baptiste
        last_modified: "2025-08-08T11:05:40-06:00"
        created_at: "2025-08-08T11:05:40-06:00"
      - workbook_id: WB-05469580
        name: Call log, August 8
        owner: Terrence Baptiste
        last_modified: "2025-08-08T17:29:28-06:00"
        created_at: "2025-08-08T17:29:28-06:00"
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
      - message_id: WMSG-05210444
        from: Nadia Gilchrist <nadia.gilchrist@laurelside.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Our references
        body: |-
          Hi Terrence

          We have booked the migration checklist under JOB-78336, and the runbook under JOB-11775. Please quote these. My mobile is 312-555-0139.

          Warm regards,
          Nadia
          Laurelside Dental
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T17:40:21-06:00"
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
      - message_id: WMSG-05406400
        from: Ananya Machado <ananya.machado@marlport.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: References for your records
        body: |-
          Hello Terrence,

          We have booked the change request under JOB-44704, and the patch report under JOB-13514. Please quote these. My mobile is 503-555-0176.

          Best regards,
          Ananya Machado
          Office Manager, Marlport Engineering
        labels: [INBOX]
        is_read: true
        date: "2025-08-01T09:59:36-06:00"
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
      - message_id: WMSG-05469592
        from: Nadia Gilchrist <nadia.gilchrist@laurelside.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: About JOB-78336
        body: |-
          Hi Terrence

          My phone has gone in for repair and gets no texts. Until next month please use 617-555-0198. I still need that date.

          Kind regards,
          Nadia Gilchrist
          Laurelside Dental
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T17:31:37-06:00"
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
