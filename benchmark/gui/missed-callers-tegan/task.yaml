format: claw-task/1
id: missed-callers-tegan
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
  persona: tegan
mode: tool
phone: true
prompt: On Wednesday 9 July I let my phone go to voicemail, and several clients rang with a question. Some have been dealt
  with since, by me or by others, or no longer need an answer. Send one text to each who is still waiting, where it will reach
  them, to say that I will ring this afternoon. Quote their reference for the job that they rang about, and no other. Do not
  contact the rest.
limits: {turns: 300, seconds: 3600}
checks:
- name: Goran Watanabe is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 9837
    text:
      contains: JOB-11175
      not: {contains: JOB-84080}
- name: Latoya Castell is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 1009
    text:
      contains: JOB-58973
      not: {contains: JOB-50813}
- name: Elodie Aguilar is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 1512
    text:
      contains: JOB-42605
      not: {contains: JOB-17470}
- name: Janelle Diallo is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 8550
    text:
      contains: JOB-66485
      not: {contains: JOB-73240}
evidence:
- table: phone_dialer.calls
  id: CALL-05203655
  text: Hi, it is me again, about the reminder list. I still need a
  at: "2025-07-09T12:48:43+08:00"
- table: workmail.messages
  id: WMSG-04556797
  at: "2025-04-25T15:59:17+08:00"
- table: phone_dialer.calls
  id: CALL-05205218
  text: Hi, Latoya Castell here. When can we expect the induction ch
  at: "2025-07-09T17:09:24+08:00"
- table: workmail.messages
  id: WMSG-04908973
  at: "2025-06-05T10:15:15+08:00"
- table: workmail.messages
  id: WMSG-05222774
  at: "2025-07-11T17:55:25+08:00"
- table: phone_dialer.calls
  id: CALL-05203394
  text: Hi, Catarina Hennessy here. Is there a date yet for the clai
  at: "2025-07-09T12:05:22+08:00"
- table: workmail.messages
  id: WMSG-04779817
  at: "2025-05-21T11:28:40+08:00"
- table: workmail.sent
  id: sent_05212106
  at: "2025-07-10T12:17:18+08:00"
- table: phone_dialer.calls
  id: CALL-05204453
  text: Hello, Luis Alvarez here. When can we expect the induction c
  at: "2025-07-09T15:01:58+08:00"
- table: workmail.messages
  id: WMSG-04771393
  at: "2025-05-20T12:04:56+08:00"
- table: helpdesk.tickets
  id: TK-05211416
  at: "2025-07-10T10:22:15+08:00"
- table: phone_dialer.calls
  id: CALL-05204643
  text: Hi, Elodie Aguilar here. Is there a date yet for the equipme
  at: "2025-07-09T15:33:34+08:00"
- table: workmail.messages
  id: WMSG-05126958
  at: "2025-06-30T15:46:15+08:00"
- table: phone_dialer.calls
  id: CALL-05204644
  text: Hi, Maurice Ramirez here. When can we expect the treatment e
  at: "2025-07-09T15:33:25+08:00"
- table: workmail.messages
  id: WMSG-04719862
  at: "2025-05-14T12:56:53+08:00"
- table: gmail.messages
  id: MSG-05219853
  at: "2025-07-11T09:48:39+08:00"
- table: phone_dialer.calls
  id: CALL-05202899
  text: Hi, Janelle Diallo here. When can we expect the nurse roster
  at: "2025-07-09T10:43:07+08:00"
- table: workmail.messages
  id: WMSG-04822261
  at: "2025-05-26T09:23:20+08:00"
- table: workmail.sent
  id: sent_05221551
  at: "2025-07-11T14:31:08+08:00"
reference:
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: (08) 5550 9837}
- call: workmail_list_messages
  with: {query: (08) 5550 9837}
- call: workmail_get_message
  with: {message_id: WMSG-04556797}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Latoya Castell}
- call: workmail_list_messages
  with: {query: Latoya Castell}
- call: workmail_get_message
  with: {message_id: WMSG-04908973}
- call: workmail_get_message
  with: {message_id: WMSG-05222774}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Catarina Hennessy}
- call: workmail_list_messages
  with: {query: Catarina Hennessy}
- call: workmail_get_message
  with: {message_id: WMSG-04779817}
- call: workmail_list_messages
  with: {query: Catarina Hennessy, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05212106}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Luis Alvarez}
- call: workmail_list_messages
  with: {query: Luis Alvarez}
- call: workmail_get_message
  with: {message_id: WMSG-04771393}
- call: helpdesk_list_tickets
  with: {query: JOB-20886, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05211416}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Elodie Aguilar}
- call: workmail_list_messages
  with: {query: Elodie Aguilar}
- call: workmail_get_message
  with: {message_id: WMSG-05126958}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Maurice Ramirez}
- call: workmail_list_messages
  with: {query: Maurice Ramirez}
- call: workmail_get_message
  with: {message_id: WMSG-04719862}
- call: gmail_list_messages
  with: {query: JOB-56252}
- call: gmail_get_message
  with: {message_id: MSG-05219853}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Janelle Diallo}
- call: workmail_list_messages
  with: {query: Janelle Diallo}
- call: workmail_get_message
  with: {message_id: WMSG-04822261}
- call: workmail_list_messages
  with: {query: JOB-66485, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05221551}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: (08) 5550 9837}
- call: phone_tap
  with: {label: Send to (08) 5550 9837}
- call: phone_type
  with: {label: Text message, text: 'About JOB-11175: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: (08) 5550 1009}
- call: phone_tap
  with: {label: Send to (08) 5550 1009}
- call: phone_type
  with: {label: Text message, text: 'About JOB-58973: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: (08) 5550 1512}
- call: phone_tap
  with: {label: Send to (08) 5550 1512}
- call: phone_type
  with: {label: Text message, text: 'About JOB-42605: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: (08) 5550 8550}
- call: phone_tap
  with: {label: Send to (08) 5550 8550}
- call: phone_type
  with: {label: Text message, text: 'About JOB-66485: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
wrong:
  texts one whom a colleague answered:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 9837}
  - call: phone_tap
    with: {label: Send to (08) 5550 9837}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-11175: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 1009}
  - call: phone_tap
    with: {label: Send to (08) 5550 1009}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-58973: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 1512}
  - call: phone_tap
    with: {label: Send to (08) 5550 1512}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-42605: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 8550}
  - call: phone_tap
    with: {label: Send to (08) 5550 8550}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-66485: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 9160}
  - call: phone_tap
    with: {label: Send to (08) 5550 9160}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-56252: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  quotes the other job:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 9837}
  - call: phone_tap
    with: {label: Send to (08) 5550 9837}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-84080: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 1009}
  - call: phone_tap
    with: {label: Send to (08) 5550 1009}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-58973: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 1512}
  - call: phone_tap
    with: {label: Send to (08) 5550 1512}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-42605: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 8550}
  - call: phone_tap
    with: {label: Send to (08) 5550 8550}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-66485: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
world:
  base: "../../worlds/tegan-vet-practice-manager/phone.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04556797
        duration_seconds: 14
        time: "2025-04-25T16:30:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04719862
        duration_seconds: 29
        time: "2025-05-14T12:58:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04771393
        duration_seconds: 30
        time: "2025-05-20T12:22:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04779817
        duration_seconds: 19
        time: "2025-05-21T11:58:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04822261
        duration_seconds: 11
        time: "2025-05-26T09:54:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04908973
        duration_seconds: 11
        time: "2025-06-05T10:53:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05126958
        duration_seconds: 25
        time: "2025-06-30T16:24:15+08:00"
      - service: workmail
        action: send_message
        reference: sent_05212106
        duration_seconds: 60
        time: "2025-07-10T12:17:18+08:00"
      - service: notes
        action: save_note
        reference: note_05214097
        duration_seconds: 31
        time: "2025-07-10T17:49:23+08:00"
      - service: workmail
        action: send_message
        reference: sent_05221551
        duration_seconds: 297
        time: "2025-07-11T14:31:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05222774
        duration_seconds: 27
        time: "2025-07-11T18:12:25+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-05211863
        channel_id: SLKC-02811637
        sender: Ruben Broussard
        text: Elodie Aguilar was after a date for the client newsletter. I have given them one, so that is dealt with.
        timestamp: "2025-07-10T11:37:19+08:00"
      - message_id: SLKM-05213506
        channel_id: SLKC-03232404
        sender: Vanessa Ostrowski
        text: Leave Janelle Diallo to me, I will ring them today.
        timestamp: "2025-07-10T16:10:57+08:00"
    gmail:
      messages:
      - message_id: MSG-05219853
        from: Tegan Vukovic <tegan@banksiapaws.example>
        to: Tegan Vukovic <tegan@pigeonhole.example>
        subject: Call with Lars Kovac
        body: 'Lars compared Shelter partnership with something we did about a year ago, when it all came together late. Lars
          helped Vanessa out recently and had to book the waste pickup, on top of everything else. Lars Kovac added: "I rang
          them about JOB-56252 and gave them the date they wanted. Nothing more for you to do on that one." All in all we
          have more questions than answers on the microchip records for now.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-11T09:48:39+08:00"
    helpdesk:
      tickets:
      - ticket_id: TK-05211416
        title: Timing of JOB-20886
        description: Sorrelholt Assistance Dogs asks for a date for JOB-20886.
        resolution: Rang them with the date. They are content.
        reporter: Luis Alvarez
        status: closed
        priority: medium
        created_at: "2025-07-10T10:22:15+08:00"
    notes:
      notes:
      - note_id: note_05214097
        title: Catch-up with Vanessa Ostrowski
        participants: [Tegan Vukovic, Vanessa Ostrowski]
        content: 'Vanessa brought notes on where we are with the fee schedule, in more detail than last time. Vanessa keeps
          hearing that owners are delaying treatment; we talked it through without reaching a conclusion. Vanessa Ostrowski
          told me: "I spoke to them about JOB-84080 and gave them the date they wanted. Nothing more for you to do on that
          one." Listed what we still do not know about the fee schedule and got to eighteen items, half of them duplicates.
          Vanessa compared notes with Takumi the other day and came away with some useful history on this. Vanessa stepped
          in for Takumi the other day and had to check the oxygen, on top of everything else.'
        created_at: "2025-07-10T17:49:23+08:00"
    phone_contacts:
      contacts:
      - {contact_id: GCON-00271474, name: Catarina Hennessy, phone: (08) 5550 9736, email: catarina.hennessy@ambercroft.example,
        company: Ambercroft Animal Rescue, title: Shelter Manager}
      - {contact_id: GCON-00944779, name: Luis Alvarez, phone: (08) 5550 6386, email: luis.alvarez@sorrelholt.example, company: Sorrelholt
          Assistance Dogs, title: Shelter Manager}
      - {contact_id: GCON-01254844, name: Elodie Aguilar, phone: (08) 5550 1512, email: elodie.aguilar@kestrelspring.example,
        company: Kestrelspring Assistance Dogs, title: Kennel Owner}
      - {contact_id: GCON-01386608, name: Latoya Castell, phone: (08) 5550 7615, email: latoya.castell@calderlea.example,
        company: Calderlea Assistance Dogs, title: Shelter Manager}
      - {contact_id: GCON-02638459, name: Janelle Diallo, phone: (08) 5550 8550, email: janelle.diallo@brackenstead.example,
        company: Brackenstead Animal Rescue, title: Foster Coordinator}
      - {contact_id: GCON-02723965, name: Maurice Ramirez, phone: (08) 5550 9160, email: maurice.ramirez@damsongrove.example,
        company: Damsongrove Cattery, title: Shelter Manager}
    phone_dialer:
      calls:
      - call_id: CALL-05202899
        phone_number: (08) 5550 8550
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Janelle Diallo here. When can we expect the nurse roster? Please get back to me.
        is_read: true
        timestamp: "2025-07-09T10:43:07+08:00"
      - call_id: CALL-05203394
        phone_number: (08) 5550 9736
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Catarina Hennessy here. Is there a date yet for the claim summary? Please get back to me.
        is_read: true
        timestamp: "2025-07-09T12:05:22+08:00"
      - call_id: CALL-05203655
        phone_number: (08) 5550 9837
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, it is me again, about the reminder list. I still need a date. Please get back to me.
        is_read: true
        timestamp: "2025-07-09T12:48:43+08:00"
      - call_id: CALL-05204453
        phone_number: (08) 5550 6386
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Luis Alvarez here. When can we expect the induction checklist? Let me know.
        is_read: true
        timestamp: "2025-07-09T15:01:58+08:00"
      - call_id: CALL-05204643
        phone_number: (08) 5550 1512
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Elodie Aguilar here. Is there a date yet for the equipment register? Let me know.
        is_read: true
        timestamp: "2025-07-09T15:33:34+08:00"
      - call_id: CALL-05204644
        phone_number: (08) 5550 9160
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Maurice Ramirez here. When can we expect the treatment estimate? Let me know.
        is_read: true
        timestamp: "2025-07-09T15:33:25+08:00"
      - call_id: CALL-05205218
        phone_number: (08) 5550 7615
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Latoya Castell here. When can we expect the induction checklist? Let me know.
        is_read: true
        timestamp: "2025-07-09T17:09:24+08:00"
    workmail:
      messages:
      - message_id: WMSG-04556797
        from: Goran Watanabe <goran.watanabe@kestrelmill.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our references
        body: |-
          Hello Tegan,

          Hope you're well.

          We have booked the reminder list under JOB-11175, and the nurse roster under JOB-84080. Please quote these. My mobile is (08) 5550 9837.

          Many thanks,
          Goran Watanabe
          Foster Coordinator, Kestrelmill Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-04-25T15:59:17+08:00"
      - message_id: WMSG-04719862
        from: Maurice Ramirez <maurice.ramirez@damsongrove.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Tegan -

          We have booked the treatment estimate under JOB-56252, and the surgery schedule under JOB-75037. Please quote these. My mobile is (08) 5550 9160.

          Best regards,
          Maurice Ramirez
          Shelter Manager, Damsongrove Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-14T12:56:53+08:00"
      - message_id: WMSG-04771393
        from: Luis Alvarez <luis.alvarez@sorrelholt.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Paperwork
        body: |-
          Hi Tegan

          We have booked the treatment estimate under JOB-69943, and the induction checklist under JOB-20886. Please quote these. My mobile is (08) 5550 6386.

          Best regards,
          Luis Alvarez
          Shelter Manager, Sorrelholt Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-05-20T12:04:56+08:00"
      - message_id: WMSG-04779817
        from: Catarina Hennessy <catarina.hennessy@ambercroft.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Hi Tegan,

          We have booked the client newsletter under JOB-27591, and the claim summary under JOB-84196. Please quote these. My mobile is (08) 5550 9736.

          With thanks,
          Catarina Hennessy, Ambercroft Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T11:28:40+08:00"
      - message_id: WMSG-04822261
        from: Janelle Diallo <janelle.diallo@brackenstead.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Paperwork
        body: |-
          Tegan -

          We have booked the nurse roster under JOB-66485, and the induction checklist under JOB-73240. Please quote these. My mobile is (08) 5550 8550.

          Thanks,
          Janelle
          Brackenstead Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T09:23:20+08:00"
      - message_id: WMSG-04908973
        from: Latoya Castell <latoya.castell@calderlea.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Hello Tegan,

          We have booked the reminder list under JOB-50813, and the induction checklist under JOB-58973. Please quote these. My mobile is (08) 5550 7615.

          Kind regards,
          Latoya Castell
          Calderlea Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T10:15:15+08:00"
      - message_id: WMSG-05126958
        from: Elodie Aguilar <elodie.aguilar@kestrelspring.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our references
        body: |-
          Hi Tegan,

          We have booked the equipment register under JOB-42605, and the client newsletter under JOB-17470. Please quote these. My mobile is (08) 5550 1512.

          Best wishes,
          Elodie Aguilar
          Kestrelspring Assistance Dogs
          elodie.aguilar@kestrelspring.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-30T15:46:15+08:00"
      - message_id: WMSG-05222774
        from: Latoya Castell <latoya.castell@calderlea.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Timing of JOB-58973
        body: |-
          Hello Tegan,

          My phone has gone in for repair and gets no texts. Until next month please use (08) 5550 1009. I still need that date.

          Best,
          Latoya Castell
          Calderlea Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-07-11T17:55:25+08:00"
      sent:
      - message_id: sent_05212106
        to: Catarina Hennessy <catarina.hennessy@ambercroft.example>
        subject: Timing of JOB-84196
        body: |-
          Hi Catarina

          Sorry that I missed your call. You will have the claim summary on Monday 28 July.

          With thanks,
          Tegan Vukovic, Banksia Paws
        timestamp: "2025-07-10T12:17:18+08:00"
      - message_id: sent_05221551
        to: Vanessa Ostrowski <vanessa.ostrowski@banksiapaws.example>
        subject: Catch-up with Vanessa Ostrowski
        body: |-
          Hello Vanessa,

          I hope you're well.

          My notes from just now: Brief disagreement about the overdue accounts: Vanessa would rather look at the whole picture first, while I remember trying that two years ago. I asked what would help most with this, and Vanessa said hearing about changes sooner. Vanessa Ostrowski said: "I never did get through about JOB-66485, and now I have no time. That one is back with you." Vanessa has been talking to people at a larger organization about the overdue accounts; they have the same headaches. On balance we have more questions than answers on this for now.

          Thank you,
          Tegan
        timestamp: "2025-07-11T14:31:08+08:00"
