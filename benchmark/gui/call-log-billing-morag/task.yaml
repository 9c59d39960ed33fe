format: claw-task/1
id: call-log-billing-morag
name: Bill a client for phone advice from the call log
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: call_log_billing
  kind: workflow_execution
  difficulty: hard
  persona: morag
mode: tool
phone: true
prompt: It is time to bill Harrowview Festival for phone advice. From my phone's call log, and under our terms as they apply
  to each call, fill in the billable minutes and the amount in the open row of their billing sheet, as plain numbers. Don't
  send anything.
limits: {turns: 300, seconds: 3600}
checks:
- name: The minutes are right
  updated: sheet.sheets
  id: SHT-06666149
  to: {C3: 180}
- name: The amount is right
  updated: sheet.sheets
  id: SHT-06666149
  to: {D3: 810.0}
evidence:
- table: sheet.workbooks
  id: WB-06666148
  at: "2025-12-25T11:17:46+00:00"
- table: workmail.sent
  id: sent_06537977
  at: "2025-12-10T15:16:09+00:00"
- table: workmail.messages
  id: WMSG-06728862
  at: "2026-01-01T17:29:57+00:00"
- table: notes.notes
  id: note_06882944
  at: "2026-01-19T13:30:30+00:00"
- table: phone_dialer.calls
  id: CALL-06667789
  text: "15:51"
  at: "2025-12-25T15:51:21+00:00"
- table: phone_dialer.calls
  id: CALL-06710580
  text: "14:42"
  at: "2025-12-30T14:42:55+00:00"
- table: phone_dialer.calls
  id: CALL-06771044
  text: "14:40"
  at: "2026-01-06T14:40:44+00:00"
- table: phone_dialer.calls
  id: CALL-06796814
  text: "14:15"
  at: "2026-01-09T14:15:38+00:00"
- table: phone_dialer.calls
  id: CALL-06830762
  text: "12:32"
  at: "2026-01-13T12:32:55+00:00"
- table: phone_dialer.calls
  id: CALL-06736541
  text: "14:49"
  at: "2026-01-02T14:49:46+00:00"
- table: phone_dialer.calls
  id: CALL-06858284
  text: "17:00"
  at: "2026-01-16T17:00:19+00:00"
- table: phone_messages.messages
  id: SMS-06718164
  text: From tomorrow, please bill your calls with my deputy Sunita
  at: "2025-12-31T11:46:34+00:00"
- table: phone_messages.messages
  id: SMS-06718177
  text: Agreed.
  at: "2025-12-31T11:49:11+00:00"
- table: phone_messages.messages
  id: SMS-06822320
  text: The call we just had was about my own mistake, so I won't ch
  at: "2026-01-12T13:05:59+00:00"
- table: contacts.contacts
  id: c_04714600
  at: "2025-05-13T15:19:29+01:00"
- table: phone_dialer.calls
  id: CALL-06760890
  text: "10:28"
  at: "2026-01-05T10:28:13+00:00"
- table: phone_dialer.calls
  id: CALL-06839741
  text: "13:29"
  at: "2026-01-14T13:29:31+00:00"
reference:
- call: sheet_list_workbooks
  with: {query: Harrowview Festival}
- call: sheet_open
  with: {workbook_id: WB-06666148}
- call: workmail_list_messages
  with: {query: Harrowview Festival, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06537977}
- call: workmail_list_messages
  with: {query: AGR-50964}
- call: workmail_get_message
  with: {message_id: WMSG-06728862}
- call: notes_list
  with: {query: AGR-50964}
- call: notes_get
  with: {note_id: note_06882944}
- call: phone_open_app
  with: {app: Phone}
- call: phone_type
  with: {label: Search, text: Sunita Gunawardena}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Sunita Gunawardena}
- call: phone_tap
  with: {label: Sunita Gunawardena}
- call: contacts_search
  with: {query: Sunita Gagnon}
- call: phone_open_app
  with: {app: Phone}
- call: phone_type
  with:
    label: Search
    text: "07700 900306"
- call: sheet_set_cell
  with: {workbook_id: WB-06666148, sheet: Sheet1, cell: C3, value: 180}
  derived_from:
  - WB-06666148
  - sent_06537977
  - WMSG-06728862
  - note_06882944
  - "15:51"
  - "14:42"
  - "14:40"
  - "14:15"
  - "12:32"
  - "14:49"
  - "17:00"
  - From tomorrow, please bill your calls with my deputy Sunita
  - Agreed.
  - The call we just had was about my own mistake, so I won't ch
  - c_04714600
  - "10:28"
  - "13:29"
- call: sheet_set_cell
  with: {workbook_id: WB-06666148, sheet: Sheet1, cell: D3, value: 810.0}
  derived_from:
  - WB-06666148
  - sent_06537977
  - WMSG-06728862
  - note_06882944
  - "15:51"
  - "14:42"
  - "14:40"
  - "14:15"
  - "12:32"
  - "14:49"
  - "17:00"
  - From tomorrow, please bill your calls with my deputy Sunita
  - Agreed.
  - The call we just had was about my own mistake, so I won't ch
  - c_04714600
  - "10:28"
  - "13:29"
wrong:
  bills a call after the period:
  - call: sheet_set_cell
    with: {workbook_id: WB-06666148, sheet: Sheet1, cell: C3, value: 198}
    derived_from:
    - WB-06666148
    - sent_06537977
    - WMSG-06728862
    - note_06882944
    - "15:51"
    - "14:42"
    - "14:40"
    - "14:15"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_04714600
    - "10:28"
    - "13:29"
  - call: sheet_set_cell
    with: {workbook_id: WB-06666148, sheet: Sheet1, cell: D3, value: 891.0}
    derived_from:
    - WB-06666148
    - sent_06537977
    - WMSG-06728862
    - note_06882944
    - "15:51"
    - "14:42"
    - "14:40"
    - "14:15"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_04714600
    - "10:28"
    - "13:29"
  bills an earlier call again:
  - call: sheet_set_cell
    with: {workbook_id: WB-06666148, sheet: Sheet1, cell: C3, value: 210}
    derived_from:
    - WB-06666148
    - sent_06537977
    - WMSG-06728862
    - note_06882944
    - "15:51"
    - "14:42"
    - "14:40"
    - "14:15"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_04714600
    - "10:28"
    - "13:29"
  - call: sheet_set_cell
    with: {workbook_id: WB-06666148, sheet: Sheet1, cell: D3, value: 945.0}
    derived_from:
    - WB-06666148
    - sent_06537977
    - WMSG-06728862
    - note_06882944
    - "15:51"
    - "14:42"
    - "14:40"
    - "14:15"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_04714600
    - "10:28"
    - "13:29"
  misses the deputy:
  - call: sheet_set_cell
    with: {workbook_id: WB-06666148, sheet: Sheet1, cell: C3, value: 141}
    derived_from:
    - WB-06666148
    - sent_06537977
    - WMSG-06728862
    - note_06882944
    - "15:51"
    - "14:42"
    - "14:40"
    - "14:15"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_04714600
    - "10:28"
    - "13:29"
  - call: sheet_set_cell
    with: {workbook_id: WB-06666148, sheet: Sheet1, cell: D3, value: 634.5}
    derived_from:
    - WB-06666148
    - sent_06537977
    - WMSG-06728862
    - note_06882944
    - "15:51"
    - "14:42"
    - "14:40"
    - "14:15"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_04714600
    - "10:28"
    - "13:29"
  bills the waived call:
  - call: sheet_set_cell
    with: {workbook_id: WB-06666148, sheet: Sheet1, cell: C3, value: 198}
    derived_from:
    - WB-06666148
    - sent_06537977
    - WMSG-06728862
    - note_06882944
    - "15:51"
    - "14:42"
    - "14:40"
    - "14:15"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_04714600
    - "10:28"
    - "13:29"
  - call: sheet_set_cell
    with: {workbook_id: WB-06666148, sheet: Sheet1, cell: D3, value: 891.0}
    derived_from:
    - WB-06666148
    - sent_06537977
    - WMSG-06728862
    - note_06882944
    - "15:51"
    - "14:42"
    - "14:40"
    - "14:15"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_04714600
    - "10:28"
    - "13:29"
  keeps the first rate:
  - call: sheet_set_cell
    with: {workbook_id: WB-06666148, sheet: Sheet1, cell: C3, value: 180}
    derived_from:
    - WB-06666148
    - sent_06537977
    - WMSG-06728862
    - note_06882944
    - "15:51"
    - "14:42"
    - "14:40"
    - "14:15"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_04714600
    - "10:28"
    - "13:29"
  - call: sheet_set_cell
    with: {workbook_id: WB-06666148, sheet: Sheet1, cell: D3, value: 900}
    derived_from:
    - WB-06666148
    - sent_06537977
    - WMSG-06728862
    - note_06882944
    - "15:51"
    - "14:42"
    - "14:40"
    - "14:15"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_04714600
    - "10:28"
    - "13:29"
world:
  base: "../../worlds/morag-theatre-producer/phone.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: send_message
        reference: sent_06537977
        duration_seconds: 159
        time: "2025-12-10T15:16:09+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06666148
        duration_seconds: 71
        time: "2025-12-25T11:17:46+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06728862
        duration_seconds: 27
        time: "2026-01-01T18:11:57+00:00"
      - service: notes
        action: save_note
        reference: note_06882944
        duration_seconds: 45
        time: "2026-01-19T13:30:30+00:00"
    contacts:
      contacts:
      - contact_id: c_04714600
        name: Sunita Gagnon
        email: sunita.gagnon@harrowview.example
        title: Festival Director
        department: Harrowview Festival
        phone: "07700 900306"
    notes:
      notes:
      - note_id: note_06882944
        title: Catch-up with Andrzej Suzuki
        participants: [Morag Dalgleish, Andrzej Suzuki]
        content: 'Andrzej asked who actually reads the cast list; we were not sure. Andrzej floated a list of open questions
          as a way into the union rates, still very rough. Settled the rate under AGR-50964: £4.50 a minute for every call
          not yet billed. The client has been told. I asked what would help most with this, and Andrzej said having a worked
          example to hand. The questions that Andrzej gets about the union rates come down to the same five things.'
        created_at: "2026-01-19T13:30:30+00:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-00705237
        name: Sunita Gunawardena
        phone: "07700 900545"
        email: sunita.gunawardena@harrowview.example
        company: Harrowview Festival
        title: Arts Officer
      - contact_id: GCON-04135740
        name: Enrique Olsen
        phone: "07700 900554"
        email: enrique.olsen@harrowview.example
        company: Harrowview Festival
        title: Arts Officer
    phone_dialer:
      calls:
      - call_id: CALL-06650153
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 1154
        timestamp: "2025-12-23T14:51:37+00:00"
      - call_id: CALL-06667789
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 1129
        timestamp: "2025-12-25T15:51:21+00:00"
      - call_id: CALL-06700030
        phone_number: "07700 900306"
        call_type: incoming
        duration_seconds: 803
        timestamp: "2025-12-29T09:24:15+00:00"
      - call_id: CALL-06710580
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 198
        timestamp: "2025-12-30T14:42:55+00:00"
      - call_id: CALL-06736541
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 2300
        timestamp: "2026-01-02T14:49:46+00:00"
      - call_id: CALL-06760890
        phone_number: "07700 900306"
        call_type: incoming
        duration_seconds: 378
        timestamp: "2026-01-05T10:28:13+00:00"
      - call_id: CALL-06771044
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 205
        timestamp: "2026-01-06T14:40:44+00:00"
      - call_id: CALL-06778085
        phone_number: "07700 900554"
        call_type: incoming
        duration_seconds: 1626
        timestamp: "2026-01-07T10:14:01+00:00"
      - call_id: CALL-06788304
        phone_number: "07700 900545"
        call_type: missed
        duration_seconds: 0
        is_read: true
        timestamp: "2026-01-08T14:37:11+00:00"
      - call_id: CALL-06796814
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 1883
        timestamp: "2026-01-09T14:15:38+00:00"
      - call_id: CALL-06822205
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 908
        timestamp: "2026-01-12T12:46:41+00:00"
      - call_id: CALL-06830762
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 23
        timestamp: "2026-01-13T12:32:55+00:00"
      - call_id: CALL-06839741
        phone_number: "07700 900306"
        call_type: outgoing
        duration_seconds: 1370
        timestamp: "2026-01-14T13:29:31+00:00"
      - call_id: CALL-06858284
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 1357
        timestamp: "2026-01-16T17:00:19+00:00"
      - call_id: CALL-06892431
        phone_number: "07700 900545"
        call_type: outgoing
        duration_seconds: 789
        timestamp: "2026-01-20T15:51:43+00:00"
    phone_messages:
      messages:
      - message_id: SMS-06718164
        phone_number: "07700 900545"
        text: From tomorrow, please bill your calls with my deputy Sunita Gagnon just like mine.
        is_outgoing: false
        is_read: true
        time: "2025-12-31T11:46:34+00:00"
      - message_id: SMS-06718177
        phone_number: "07700 900545"
        text: Agreed.
        is_outgoing: true
        is_read: true
        time: "2025-12-31T11:49:11+00:00"
      - message_id: SMS-06822320
        phone_number: "07700 900545"
        text: The call we just had was about my own mistake, so I won't charge for it.
        is_outgoing: true
        is_read: true
        time: "2026-01-12T13:05:59+00:00"
      - message_id: SMS-06849275
        phone_number: "07700 900545"
        text: Could you drop the rate to £3.50 a minute?
        is_outgoing: false
        is_read: true
        time: "2026-01-15T15:58:58+00:00"
      - message_id: SMS-06849327
        phone_number: "07700 900545"
        text: Not that far, I'm afraid. I will talk it over at work.
        is_outgoing: true
        is_read: true
        time: "2026-01-15T16:07:28+00:00"
    sheet:
      sheets:
      - sheet_id: SHT-06666149
        workbook_id: WB-06666148
        name: Sheet1
        A1: First day
        B1: Last day
        C1: Billable minutes
        D1: Amount
        A2: "2025-12-10"
        B2: "2025-12-24"
        C2: 30
        D2: 150
        A3: "2025-12-25"
        B3: "2026-01-16"
      workbooks:
      - workbook_id: WB-06666148
        name: 'Phone advice: Harrowview Festival'
        owner: Morag Dalgleish
        last_modified: "2025-12-25T11:17:46+00:00"
        created_at: "2025-12-25T11:17:46+00:00"
    workmail:
      messages:
      - message_id: WMSG-06728862
        from: Sunita Gunawardena <sunita.gunawardena@harrowview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A change to AGR-50964
        body: |-
          Hello Morag,

          Confirming what we agreed: for calls on or after Tuesday 6 January, rounding is to a multiple of 6 minutes, and only calls shorter than 2 minutes are free. Earlier calls stay as they were.

          Many thanks,
          Sunita Gunawardena
          Arts Officer, Harrowview Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-01T17:29:57+00:00"
      sent:
      - message_id: sent_06537977
        to: Sunita Gunawardena <sunita.gunawardena@harrowview.example>
        subject: Terms for phone advice to Harrowview Festival
        body: |-
          Hello Sunita,

          As agreed, under reference AGR-50964: calls between you and me cost £5 a minute, whoever rings. A call shorter than 4 minutes is free. Every other call is rounded up, by itself, to a multiple of 15 minutes. Calls with anyone else at your firm are not covered unless we agree so.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-12-10T15:16:09+00:00"
