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
- name: Damian Eze is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "704-555-0131"
    text:
      contains: JOB-40093
      not: {contains: JOB-93442}
- name: Salma Korhonen is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "303-555-0107"
    text:
      contains: JOB-31564
      not: {contains: JOB-45251}
- name: Filipa Ndlovu is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "206-555-0186"
    text:
      contains: JOB-17586
      not: {contains: JOB-43878}
- name: Gareth Vogel is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "704-555-0139"
    text:
      contains: JOB-97468
      not: {contains: JOB-12443}
evidence:
- table: phone_dialer.calls
  id: CALL-05452006
  text: Hello, Patrice Lombardi here. When can we expect the runbook
  at: "2025-08-06T16:40:19-06:00"
- table: workmail.messages
  id: WMSG-04889046
  at: "2025-06-02T12:54:09-06:00"
- table: workmail.sent
  id: sent_05458835
  at: "2025-08-07T11:39:02-06:00"
- table: phone_dialer.calls
  id: CALL-05451084
  text: Hi, Damian Eze here. Is there a date yet for the onboarding
  at: "2025-08-06T14:06:53-06:00"
- table: workmail.messages
  id: WMSG-05010486
  at: "2025-06-16T14:14:17-06:00"
- table: phone_dialer.calls
  id: CALL-05450277
  text: Hi, Salma Korhonen here. Is there a date yet for the asset r
  at: "2025-08-06T11:52:47-06:00"
- table: workmail.messages
  id: WMSG-04854830
  at: "2025-05-29T13:51:05-06:00"
- table: workmail.messages
  id: WMSG-05468750
  at: "2025-08-08T15:11:02-06:00"
- table: phone_dialer.calls
  id: CALL-05450066
  text: Hello, Filipa Ndlovu here. When can we expect the asset repo
  at: "2025-08-06T11:17:44-06:00"
- table: workmail.messages
  id: WMSG-04801917
  at: "2025-05-23T10:52:59-06:00"
- table: todo.tasks
  id: todo_05469113
  at: "2025-08-08T16:11:54-06:00"
- table: phone_dialer.calls
  id: CALL-05449553
  text: Hello, Fatima Ogilvie here. When can we expect the incident
  at: "2025-08-06T09:51:23-06:00"
- table: workmail.messages
  id: WMSG-05131299
  at: "2025-06-30T13:49:45-06:00"
- table: phone_messages.messages
  id: SMS-05467909
  text: Ignore my voicemail, I found the date in our own file.
  at: "2025-08-08T12:51:38-06:00"
- table: phone_dialer.calls
  id: CALL-05450388
  text: Hello, Gareth Vogel here. Is there a date yet for the networ
  at: "2025-08-06T12:10:44-06:00"
- table: workmail.messages
  id: WMSG-05339992
  at: "2025-07-24T17:31:37-06:00"
- table: workmail.messages
  id: WMSG-05468296
  at: "2025-08-08T13:55:51-06:00"
- table: phone_dialer.calls
  id: CALL-05451021
  text: Hi, Lydia Ghosh here. When can we expect the recovery plan?
  at: "2025-08-06T13:56:00-06:00"
- table: workmail.messages
  id: WMSG-05148091
  at: "2025-07-02T12:28:36-06:00"
- table: claw_notion.pages
  id: NPAG-05468200
  at: "2025-08-08T13:39:18-06:00"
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
  with: {message_id: WMSG-04889046}
- call: workmail_list_messages
  with: {query: Patrice Lombardi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05458835}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Damian Eze}
- call: workmail_list_messages
  with: {query: Damian Eze}
- call: workmail_get_message
  with: {message_id: WMSG-05010486}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Salma Korhonen}
- call: workmail_list_messages
  with: {query: Salma Korhonen}
- call: workmail_get_message
  with: {message_id: WMSG-04854830}
- call: workmail_get_message
  with: {message_id: WMSG-05468750}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Filipa Ndlovu}
- call: workmail_list_messages
  with: {query: Filipa Ndlovu}
- call: workmail_get_message
  with: {message_id: WMSG-04801917}
- call: todo_list_tasks
  with: {query: JOB-17586}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Fatima Ogilvie}
- call: workmail_list_messages
  with: {query: Fatima Ogilvie}
- call: workmail_get_message
  with: {message_id: WMSG-05131299}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Fatima Ogilvie}
- call: phone_tap
  with: {label: Fatima Ogilvie}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Gareth Vogel}
- call: workmail_list_messages
  with: {query: Gareth Vogel}
- call: workmail_get_message
  with: {message_id: WMSG-05339992}
- call: workmail_get_message
  with: {message_id: WMSG-05468296}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Lydia Ghosh}
- call: workmail_list_messages
  with: {query: Lydia Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-05148091}
- call: claw_notion_search
  with: {query: JOB-35340}
- call: claw_notion_get_page
  with: {page_id: NPAG-05468200}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with:
    label: Name or number
    text: "704-555-0131"
- call: phone_tap
  with: {label: Send to 704-555-0131}
- call: phone_type
  with: {label: Text message, text: 'About JOB-40093: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with:
    label: Name or number
    text: "303-555-0107"
- call: phone_tap
  with: {label: Send to 303-555-0107}
- call: phone_type
  with: {label: Text message, text: 'About JOB-31564: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with:
    label: Name or number
    text: "206-555-0186"
- call: phone_tap
  with: {label: Send to 206-555-0186}
- call: phone_type
  with: {label: Text message, text: 'About JOB-17586: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with:
    label: Name or number
    text: "704-555-0139"
- call: phone_tap
  with: {label: Send to 704-555-0139}
- call: phone_type
  with: {label: Text message, text: 'About JOB-97468: I will ring you this afternoon.'}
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
      text: "704-555-0131"
  - call: phone_tap
    with: {label: Send to 704-555-0131}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-40093: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "303-555-0107"
  - call: phone_tap
    with: {label: Send to 303-555-0107}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-31564: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "206-555-0186"
  - call: phone_tap
    with: {label: Send to 206-555-0186}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-17586: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "704-555-0139"
  - call: phone_tap
    with: {label: Send to 704-555-0139}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-97468: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "202-555-0107"
  - call: phone_tap
    with: {label: Send to 202-555-0107}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-35340: I will ring you this afternoon.'}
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
      text: "704-555-0131"
  - call: phone_tap
    with: {label: Send to 704-555-0131}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-93442: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "303-555-0107"
  - call: phone_tap
    with: {label: Send to 303-555-0107}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-31564: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "206-555-0186"
  - call: phone_tap
    with: {label: Send to 206-555-0186}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-17586: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with:
      label: Name or number
      text: "704-555-0139"
  - call: phone_tap
    with: {label: Send to 704-555-0139}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-97468: I will ring you this afternoon.'}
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
        reference: WMSG-04854830
        duration_seconds: 12
        time: "2025-05-29T14:01:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04889046
        duration_seconds: 124
        time: "2025-06-02T13:16:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05010486
        duration_seconds: 50
        time: "2025-06-16T14:41:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05131299
        duration_seconds: 47
        time: "2025-06-30T13:55:45-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05148091
        duration_seconds: 8
        time: "2025-07-02T12:42:36-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05339992
        duration_seconds: 40
        time: "2025-07-24T18:16:37-06:00"
      - service: workmail
        action: send_message
        reference: sent_05458835
        duration_seconds: 59
        time: "2025-08-07T11:39:02-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05468200
        duration_seconds: 17
        time: "2025-08-08T13:39:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05468296
        duration_seconds: 40
        time: "2025-08-08T14:00:51-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05468750
        duration_seconds: 98
        time: "2025-08-08T15:49:02-06:00"
      - service: todo
        action: complete_task
        reference: todo_05469113
        duration_seconds: 19
        time: "2025-08-08T16:11:54-06:00"
      - service: todo
        action: create_task
        reference: todo_05469113
        duration_seconds: 23
        time: "2025-08-08T16:11:54-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05468200
        title: Call with Dmitri Nikolaidis
        blocks:
        - {type: paragraph, text: 'Amara is a little uneasy that too many people have admin rights; it came up a couple of
            weeks ago as well. Dmitri Nikolaidis told me: "I rang them about JOB-35340 and gave them the date they wanted.
            Nothing more for you to do on that one." Good-natured disagreement about the password policy: Chloe would simplify
            it, while others would like to see numbers first.'}
        last_updated: "2025-08-08T13:39:18-06:00"
        created_at: "2025-08-08T13:39:18-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-05458717
        channel_id: SLKC-03940475
        sender: Dimitra Connolly
        text: Salma Korhonen was after a date for the asset report. I have given them one, so that is dealt with.
        timestamp: "2025-08-07T11:18:45-06:00"
      - message_id: SLKM-05458936
        channel_id: SLKC-03911757
        sender: Priya Urquhart
        text: Damian Eze was after a date for the license audit. I have given them one, so that is dealt with.
        timestamp: "2025-08-07T11:55:21-06:00"
      - message_id: SLKM-05459423
        channel_id: SLKC-02642317
        sender: Dmitri Nikolaidis
        text: Leave Filipa Ndlovu to me, I will ring them today.
        timestamp: "2025-08-07T13:16:27-06:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-00647585
        name: Patrice Lombardi
        phone: "503-555-0106"
        email: patrice.lombardi@brambleworth.example
        company: Brambleworth Credit Union
        title: Controller
      - contact_id: GCON-00655724
        name: Gareth Vogel
        phone: "704-555-0156"
        email: gareth.vogel@badgercroft.example
        company: Badgercroft Legal
        title: Controller
      - contact_id: GCON-01252741
        name: Fatima Ogilvie
        phone: "206-555-0140"
        email: fatima.ogilvie@finchstone.example
        company: Finchstone Dental
        title: Controller
      - contact_id: GCON-01728073
        name: Filipa Ndlovu
        phone: "206-555-0186"
        email: filipa.ndlovu@damsonridge.example
        company: Damsonridge Credit Union
        title: Controller
      - contact_id: GCON-03015418
        name: Lydia Ghosh
        phone: "202-555-0107"
        email: lydia.ghosh@ploverwood.example
        company: Ploverwood Dental
        title: Office Manager
      - contact_id: GCON-03421389
        name: Damian Eze
        phone: "704-555-0131"
        email: damian.eze@harrowview.example
        company: Harrowview Credit Union
        title: Practice Administrator
      - contact_id: GCON-03983180
        name: Salma Korhonen
        phone: "303-555-0107"
        email: salma.korhonen@barleylea.example
        company: Barleylea Credit Union
        title: Office Manager
    phone_dialer:
      calls:
      - call_id: CALL-05449553
        phone_number: "206-555-0140"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Fatima Ogilvie here. When can we expect the incident review? Let me know.
        is_read: true
        timestamp: "2025-08-06T09:51:23-06:00"
      - call_id: CALL-05450066
        phone_number: "206-555-0186"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Filipa Ndlovu here. When can we expect the asset report? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T11:17:44-06:00"
      - call_id: CALL-05450277
        phone_number: "303-555-0107"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Salma Korhonen here. Is there a date yet for the asset report? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T11:52:47-06:00"
      - call_id: CALL-05450388
        phone_number: "704-555-0156"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Gareth Vogel here. Is there a date yet for the network diagram? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T12:10:44-06:00"
      - call_id: CALL-05451021
        phone_number: "202-555-0107"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Lydia Ghosh here. When can we expect the recovery plan? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T13:56:00-06:00"
      - call_id: CALL-05451084
        phone_number: "704-555-0131"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Damian Eze here. Is there a date yet for the onboarding guide? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T14:06:53-06:00"
      - call_id: CALL-05452006
        phone_number: "503-555-0106"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Patrice Lombardi here. When can we expect the runbook? Please get back to me.
        is_read: true
        timestamp: "2025-08-06T16:40:19-06:00"
    phone_messages:
      messages:
      - message_id: SMS-05467909
        phone_number: "206-555-0140"
        text: Ignore my voicemail, I found the date in our own file.
        is_outgoing: false
        is_read: true
        time: "2025-08-08T12:51:38-06:00"
    todo:
      tasks:
      - task_id: todo_05469113
        title: Call with Dmitri Nikolaidis
        description: 'Good-natured disagreement about the on-call rotation: Babak would ask around before changing anything,
          while others doubt that there is time. Babak voiced a worry that the documentation is stale; others were more relaxed
          about it. Dmitri Nikolaidis told me: "I never did get through about JOB-17586, and now I have no time. That one
          is back with you." Claudia voiced a worry that one engineer knows the whole network; we talked it through without
          reaching a conclusion.'
        due_date: "2025-08-08"
        status: completed
        priority: low
        created_at: "2025-08-08T16:11:54-06:00"
    workmail:
      messages:
      - message_id: WMSG-04801917
        from: Filipa Ndlovu <filipa.ndlovu@damsonridge.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Paperwork
        body: |-
          Terrence,

          We have booked the onboarding guide under JOB-43878, and the asset report under JOB-17586. Please quote these. My mobile is 206-555-0186.

          Filipa Ndlovu
          Controller, Damsonridge Credit Union
        labels: [INBOX]
        is_read: false
        date: "2025-05-23T10:52:59-06:00"
      - message_id: WMSG-04854830
        from: Salma Korhonen <salma.korhonen@barleylea.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Our references
        body: |-
          Dear Terrence,

          We have booked the asset report under JOB-31564, and the service catalog under JOB-45251. Please quote these. My mobile is 303-555-0107.

          With thanks,
          Salma Korhonen, Barleylea Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-05-29T13:51:05-06:00"
      - message_id: WMSG-04889046
        from: Patrice Lombardi <patrice.lombardi@brambleworth.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Paperwork
        body: |-
          Hi there Terrence,

          We have booked the runbook under JOB-68678, and the patch report under JOB-50475. Please quote these. My mobile is 503-555-0106.

          Thoughts are very welcome, of course.

          Many thanks,
          Patrice Lombardi
          Controller, Brambleworth Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T12:54:09-06:00"
      - message_id: WMSG-05010486
        from: Damian Eze <damian.eze@harrowview.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Paperwork
        body: |-
          Hi there Terrence,

          We have booked the onboarding guide under JOB-40093, and the license audit under JOB-93442. Please quote these. My mobile is 704-555-0131.

          As always, it's good to work with you.

          Damian Eze
          Practice Administrator, Harrowview Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T14:14:17-06:00"
      - message_id: WMSG-05131299
        from: Fatima Ogilvie <fatima.ogilvie@finchstone.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Paperwork
        body: |-
          Hello Terrence

          We have booked the incident review under JOB-19203, and the asset report under JOB-73341. Please quote these. My mobile is 206-555-0140.

          Fatima Ogilvie
          Controller, Finchstone Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-30T13:49:45-06:00"
      - message_id: WMSG-05148091
        from: Lydia Ghosh <lydia.ghosh@ploverwood.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Paperwork
        body: |-
          Terrence:

          We have booked the recovery plan under JOB-35340, and the change request under JOB-82913. Please quote these. My mobile is 202-555-0107.

          Best,
          Lydia Ghosh
          Ploverwood Dental
        labels: [INBOX]
        is_read: true
        date: "2025-07-02T12:28:36-06:00"
      - message_id: WMSG-05339992
        from: Gareth Vogel <gareth.vogel@badgercroft.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Paperwork
        body: |-
          Terrence -

          We have booked the network diagram under JOB-97468, and the service catalog under JOB-12443. Please quote these. My mobile is 704-555-0156.

          Gareth Vogel
          Controller, Badgercroft Legal
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T17:31:37-06:00"
      - message_id: WMSG-05468296
        from: Gareth Vogel <gareth.vogel@badgercroft.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing of JOB-97468
        body: |-
          Terrence -

          My phone has gone in for repair and gets no texts. Until next month please use 704-555-0139. I still need that date.

          I hope this is easy to follow.

          Gareth Vogel
          Controller, Badgercroft Legal
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T13:55:51-06:00"
      - message_id: WMSG-05468750
        from: Salma Korhonen <salma.korhonen@barleylea.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing of JOB-31564
        body: |-
          Dear Terrence,

          The date that Dimitra gave me for JOB-31564 turns out to be for another customer's job. So my question stands, and I would like to hear from you.

          Thanks,
          Salma
          Barleylea Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T15:11:02-06:00"
      sent:
      - message_id: sent_05458835
        to: Patrice Lombardi <patrice.lombardi@brambleworth.example>
        subject: Timing of JOB-68678
        body: |-
          Dear Patrice,

          Hope this email finds you in good health.

          Sorry that I missed your call. You will have the runbook on Friday, August 22.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        timestamp: "2025-08-07T11:39:02-06:00"
