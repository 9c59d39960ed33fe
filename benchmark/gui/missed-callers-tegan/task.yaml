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
- name: Ingrid Rasmussen is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 7273
    text:
      contains: JOB-23175
      not: {contains: JOB-30596}
- name: Francesca Gupta is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 6835
    text:
      contains: JOB-95030
      not: {contains: JOB-57280}
- name: Evelyn Zamora is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 5984
    text:
      contains: JOB-26475
      not: {contains: JOB-82194}
evidence:
- table: phone_dialer.calls
  id: CALL-05203657
  text: Hi, it is me again, about the reminder list. I still need a
  at: "2025-07-09T12:48:43+08:00"
- table: workmail.messages
  id: WMSG-04608674
  at: "2025-05-01T16:05:27+08:00"
- table: phone_dialer.calls
  id: CALL-05205014
  text: Hi, Ingrid Rasmussen here. When can we expect the incident r
  at: "2025-07-09T16:34:58+08:00"
- table: workmail.messages
  id: WMSG-04737229
  at: "2025-05-16T13:11:22+08:00"
- table: workmail.messages
  id: WMSG-05221544
  at: "2025-07-11T14:30:00+08:00"
- table: phone_dialer.calls
  id: CALL-05202712
  text: Hello, Benedikt Ulrich here. When can we expect the radiatio
  at: "2025-07-09T10:11:44+08:00"
- table: workmail.messages
  id: WMSG-04780044
  at: "2025-05-21T12:07:20+08:00"
- table: workmail.sent
  id: sent_05214129
  at: "2025-07-10T17:54:07+08:00"
- table: phone_dialer.calls
  id: CALL-05204099
  text: Hello, Elodie Lindqvist here. When can we expect the nurse r
  at: "2025-07-09T14:03:11+08:00"
- table: workmail.messages
  id: WMSG-05124793
  at: "2025-06-30T09:44:47+08:00"
- table: helpdesk.tickets
  id: TK-05211862
  at: "2025-07-10T11:36:38+08:00"
- table: phone_dialer.calls
  id: CALL-05205214
  text: Hi, Francesca Gupta here. When can we expect the takings rep
  at: "2025-07-09T17:08:43+08:00"
- table: workmail.messages
  id: WMSG-04537409
  at: "2025-04-23T10:07:37+08:00"
- table: phone_dialer.calls
  id: CALL-05202352
  text: Hi, Aisha Ferreira here. When can we expect the surgery sche
  at: "2025-07-09T09:11:39+08:00"
- table: workmail.messages
  id: WMSG-04701374
  at: "2025-05-12T09:35:47+08:00"
- table: claw_notion.pages
  id: NPAG-05219886
  at: "2025-07-11T09:54:12+08:00"
- table: phone_dialer.calls
  id: CALL-05202890
  text: Hi, Evelyn Zamora here. When can we expect the surgery sched
  at: "2025-07-09T10:41:13+08:00"
- table: workmail.messages
  id: WMSG-05005219
  at: "2025-06-16T13:36:07+08:00"
- table: meeting.meetings
  id: MTG-05220644
  at: "2025-07-11T12:00:00+08:00"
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
  with: {message_id: WMSG-04608674}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Ingrid Rasmussen}
- call: workmail_list_messages
  with: {query: Ingrid Rasmussen}
- call: workmail_get_message
  with: {message_id: WMSG-04737229}
- call: workmail_get_message
  with: {message_id: WMSG-05221544}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Benedikt Ulrich}
- call: workmail_list_messages
  with: {query: Benedikt Ulrich}
- call: workmail_get_message
  with: {message_id: WMSG-04780044}
- call: workmail_list_messages
  with: {query: Benedikt Ulrich, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05214129}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Elodie Lindqvist}
- call: workmail_list_messages
  with: {query: Elodie Lindqvist}
- call: workmail_get_message
  with: {message_id: WMSG-05124793}
- call: helpdesk_list_tickets
  with: {query: JOB-53214, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05211862}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Francesca Gupta}
- call: workmail_list_messages
  with: {query: Francesca Gupta}
- call: workmail_get_message
  with: {message_id: WMSG-04537409}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Aisha Ferreira}
- call: workmail_list_messages
  with: {query: Aisha Ferreira}
- call: workmail_get_message
  with: {message_id: WMSG-04701374}
- call: claw_notion_search
  with: {query: JOB-36026}
- call: claw_notion_get_page
  with: {page_id: NPAG-05219886}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Evelyn Zamora}
- call: workmail_list_messages
  with: {query: Evelyn Zamora}
- call: workmail_get_message
  with: {message_id: WMSG-05005219}
- call: meeting_list
  with: {query: JOB-26475}
- call: meeting_get
  with: {meeting_id: MTG-05220644}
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
  with: {label: Name or number, text: (08) 5550 7273}
- call: phone_tap
  with: {label: Send to (08) 5550 7273}
- call: phone_type
  with: {label: Text message, text: 'About JOB-23175: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: (08) 5550 6835}
- call: phone_tap
  with: {label: Send to (08) 5550 6835}
- call: phone_type
  with: {label: Text message, text: 'About JOB-95030: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: (08) 5550 5984}
- call: phone_tap
  with: {label: Send to (08) 5550 5984}
- call: phone_type
  with: {label: Text message, text: 'About JOB-26475: I will ring you this afternoon.'}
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
    with: {label: Name or number, text: (08) 5550 7273}
  - call: phone_tap
    with: {label: Send to (08) 5550 7273}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-23175: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 6835}
  - call: phone_tap
    with: {label: Send to (08) 5550 6835}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-95030: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 5984}
  - call: phone_tap
    with: {label: Send to (08) 5550 5984}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-26475: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 1897}
  - call: phone_tap
    with: {label: Send to (08) 5550 1897}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-36026: I will ring you this afternoon.'}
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
    with: {label: Name or number, text: (08) 5550 7273}
  - call: phone_tap
    with: {label: Send to (08) 5550 7273}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-23175: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 6835}
  - call: phone_tap
    with: {label: Send to (08) 5550 6835}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-95030: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 5984}
  - call: phone_tap
    with: {label: Send to (08) 5550 5984}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-26475: I will ring you this afternoon.'}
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
        reference: WMSG-04537409
        duration_seconds: 12
        time: "2025-04-23T10:52:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04608674
        duration_seconds: 11
        time: "2025-05-01T16:15:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04701374
        duration_seconds: 12
        time: "2025-05-12T09:52:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04737229
        duration_seconds: 10
        time: "2025-05-16T13:37:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04780044
        duration_seconds: 79
        time: "2025-05-21T12:42:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05005219
        duration_seconds: 37
        time: "2025-06-16T14:06:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05124793
        duration_seconds: 13
        time: "2025-06-30T09:57:47+08:00"
      - service: todo
        action: complete_task
        reference: todo_05214101
        duration_seconds: 10
        time: "2025-07-10T17:49:23+08:00"
      - service: todo
        action: create_task
        reference: todo_05214101
        duration_seconds: 16
        time: "2025-07-10T17:49:23+08:00"
      - service: workmail
        action: send_message
        reference: sent_05214129
        duration_seconds: 60
        time: "2025-07-10T17:54:07+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05219886
        duration_seconds: 11
        time: "2025-07-11T09:54:12+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05220644
        duration_seconds: 883
        time: "2025-07-11T12:00:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05221544
        duration_seconds: 37
        time: "2025-07-11T14:40:00+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05219886
        title: Chat with Sergei Greco
        blocks:
        - {type: paragraph, text: 'Brief disagreement about nurse training: Sergei would rather look at the whole picture
            first, while others remember trying that two years ago. We looked at no-show rate for the last six weeks: one
            odd week, otherwise steady. Sergei Greco added: "I rang them about JOB-36026 and gave them the date they wanted.
            Nothing more for you to do on that one." Vanessa drew a parallel with what happened last spring, when the hard
            part was getting people in one room. Credit to Lars, who stayed on to book a locum a few days ago.'}
        last_updated: "2025-07-11T09:54:12+08:00"
        created_at: "2025-07-11T09:54:12+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-05211069
        channel_id: SLKC-01740679
        sender: Lars Kovac
        text: Leave Evelyn Zamora to me, I will ring them today.
        timestamp: "2025-07-10T09:24:01+08:00"
      - message_id: SLKM-05212548
        channel_id: SLKC-01568076
        sender: Vanessa Ostrowski
        text: Francesca Gupta was after a date for the radiation log. I have given them one, so that is dealt with.
        timestamp: "2025-07-10T13:30:45+08:00"
    helpdesk:
      tickets:
      - ticket_id: TK-05211862
        title: Timing of JOB-53214
        description: Cranegate Animal Rescue asks for a date for JOB-53214.
        resolution: Rang them with the date. They are content.
        reporter: Elodie Lindqvist
        status: closed
        priority: medium
        created_at: "2025-07-10T11:36:38+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-05220644
        topic: Quick word with Lars Kovac
        agenda: ""
        host: lars.kovac@banksiapaws.example
        start_time: "2025-07-11T12:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/388972406
        status: ended
        participants:
        - {email: lars.kovac@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-07-11T12:00:00+08:00"
        updated_at: "2025-07-11T12:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-05220644-1
          url: https://meet.example/recordings/REC-MTG-05220644-1
          created_at: "2025-07-11T12:15:00+08:00"
          duration_minutes: 13
          summary: 'Ruben pulled up no-show rate next to last year''s: fairly flat. By the end we understand each other better
            on the pet food range, said Lars. Lars Kovac told me: "I never did get through about JOB-26475, and now I have
            no time. That one is back with you." Freya wondered who else has worked on the radiation log; a few guesses, no
            real answer.'
    phone_contacts:
      contacts:
      - {contact_id: GCON-01858945, name: Aisha Ferreira, phone: (08) 5550 1897, email: aisha.ferreira@merlinstone.example,
        company: Merlinstone Boarding Kennels, title: Kennel Owner}
      - {contact_id: GCON-01876432, name: Benedikt Ulrich, phone: (08) 5550 2226, email: benedikt.ulrich@ottercombe.example,
        company: Ottercombe Cattery, title: Foster Coordinator}
      - {contact_id: GCON-01911596, name: Ingrid Rasmussen, phone: (08) 5550 6934, email: ingrid.rasmussen@willowmoor.example,
        company: Willowmoor Boarding Kennels, title: Kennel Owner}
      - {contact_id: GCON-02101451, name: Francesca Gupta, phone: (08) 5550 6835, email: francesca.gupta@junipermill.example,
        company: Junipermill Animal Rescue, title: Kennel Owner}
      - {contact_id: GCON-02342689, name: Evelyn Zamora, phone: (08) 5550 5984, email: evelyn.zamora@linnethurst.example,
        company: Linnethurst Animal Rescue, title: Foster Coordinator}
      - {contact_id: GCON-02380184, name: Elodie Lindqvist, phone: (08) 5550 8383, email: elodie.lindqvist@cranegate.example,
        company: Cranegate Animal Rescue, title: Foster Coordinator}
    phone_dialer:
      calls:
      - call_id: CALL-05202352
        phone_number: (08) 5550 1897
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Aisha Ferreira here. When can we expect the surgery schedule? Let me know.
        is_read: true
        timestamp: "2025-07-09T09:11:39+08:00"
      - call_id: CALL-05202712
        phone_number: (08) 5550 2226
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Benedikt Ulrich here. When can we expect the radiation log? Let me know.
        is_read: true
        timestamp: "2025-07-09T10:11:44+08:00"
      - call_id: CALL-05202890
        phone_number: (08) 5550 5984
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Evelyn Zamora here. When can we expect the surgery schedule? Let me know.
        is_read: true
        timestamp: "2025-07-09T10:41:13+08:00"
      - call_id: CALL-05203657
        phone_number: (08) 5550 9837
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, it is me again, about the reminder list. I still need a date. Please get back to me.
        is_read: true
        timestamp: "2025-07-09T12:48:43+08:00"
      - call_id: CALL-05204099
        phone_number: (08) 5550 8383
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Elodie Lindqvist here. When can we expect the nurse roster? Let me know.
        is_read: true
        timestamp: "2025-07-09T14:03:11+08:00"
      - call_id: CALL-05205014
        phone_number: (08) 5550 6934
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Ingrid Rasmussen here. When can we expect the incident report? Let me know.
        is_read: true
        timestamp: "2025-07-09T16:34:58+08:00"
      - call_id: CALL-05205214
        phone_number: (08) 5550 6835
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Francesca Gupta here. When can we expect the takings report? Let me know.
        is_read: true
        timestamp: "2025-07-09T17:08:43+08:00"
    todo:
      tasks:
      - task_id: todo_05214101
        title: Call with Vanessa Ostrowski
        description: 'One hiccup a couple of weeks ago ("the scales are out") came to light through Ruben by pure chance and
          was put right the same day. Went round and collected what we are only assuming about the client reviews and got
          to ten items, half of them duplicates. Vanessa Ostrowski told me: "I rang them about JOB-84080 and gave them the
          date they wanted. Nothing more for you to do on that one." Shirin dug out the mail trail on stock expiry earlier
          this week and found less than expected. We looked at new client count next to last year''s: one odd week, otherwise
          steady.'
        due_date: "2025-07-10"
        status: completed
        priority: high
        created_at: "2025-07-10T17:49:23+08:00"
    workmail:
      messages:
      - message_id: WMSG-04537409
        from: Francesca Gupta <francesca.gupta@junipermill.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Tegan:

          We have booked the takings report under JOB-95030, and the radiation log under JOB-57280. Please quote these. My mobile is (08) 5550 6835.

          Many thanks,
          Francesca Gupta
          Kennel Owner, Junipermill Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-04-23T10:07:37+08:00"
      - message_id: WMSG-04608674
        from: Goran Watanabe <goran.watanabe@kestrelmill.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Tegan:

          We have booked the reminder list under JOB-11175, and the nurse roster under JOB-84080. Please quote these. My mobile is (08) 5550 9837.

          Many thanks,
          Goran Watanabe
          Foster Coordinator, Kestrelmill Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-01T16:05:27+08:00"
      - message_id: WMSG-04701374
        from: Aisha Ferreira <aisha.ferreira@merlinstone.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Hi Tegan,

          We have booked the training record under JOB-25397, and the surgery schedule under JOB-36026. Please quote these. My mobile is (08) 5550 1897.

          Warm regards,
          Aisha
          Merlinstone Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T09:35:47+08:00"
      - message_id: WMSG-04737229
        from: Ingrid Rasmussen <ingrid.rasmussen@willowmoor.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Hi, Tegan,

          Hope all is well.

          We have booked the incident report under JOB-23175, and the nurse roster under JOB-30596. Please quote these. My mobile is (08) 5550 6934.

          Hope all runs well at your end.

          Thanks,
          Ingrid
          Willowmoor Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-05-16T13:11:22+08:00"
      - message_id: WMSG-04780044
        from: Benedikt Ulrich <benedikt.ulrich@ottercombe.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Paperwork
        body: |-
          Tegan -

          We have booked the radiation log under JOB-48567, and the vaccine order under JOB-99814. Please quote these. My mobile is (08) 5550 2226.

          Wishing you the very best with it all.

          Sincerely,
          Benedikt Ulrich
          Ottercombe Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T12:07:20+08:00"
      - message_id: WMSG-05005219
        from: Evelyn Zamora <evelyn.zamora@linnethurst.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Hey Tegan,

          I hope this email finds you well.

          We have booked the surgery schedule under JOB-26475, and the client newsletter under JOB-82194. Please quote these. My mobile is (08) 5550 5984.

          Many thanks,
          Evelyn Zamora
          Foster Coordinator, Linnethurst Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T13:36:07+08:00"
      - message_id: WMSG-05124793
        from: Elodie Lindqvist <elodie.lindqvist@cranegate.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Paperwork
        body: |-
          Dear Tegan,

          I hope life is not too busy at your end.

          We have booked the nurse roster under JOB-53214, and the vaccine order under JOB-45175. Please quote these. My mobile is (08) 5550 8383.

          Warm regards,
          Elodie
          Cranegate Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-06-30T09:44:47+08:00"
      - message_id: WMSG-05221544
        from: Ingrid Rasmussen <ingrid.rasmussen@willowmoor.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Timing of JOB-23175
        body: |-
          Hi Tegan -

          I hope the world is treating you well.

          My phone has gone in for repair and gets no texts. Until next month please use (08) 5550 7273. I still need that date.

          Thanks,
          Ingrid
          Willowmoor Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-07-11T14:30:00+08:00"
      sent:
      - message_id: sent_05214129
        to: Benedikt Ulrich <benedikt.ulrich@ottercombe.example>
        subject: About JOB-48567
        body: |-
          Benedikt:

          Sorry that I missed your call. You will have the radiation log on Monday 28 July.

          Thanks a lot for reading, as always.

          Kind regards,
          Tegan Vukovic
          Banksia Paws
        timestamp: "2025-07-10T17:54:07+08:00"
