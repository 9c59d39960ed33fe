format: claw-task/1
id: call-log-billing-tegan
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
  persona: tegan
mode: tool
phone: true
prompt: It is time to bill Gablemead Cattery for phone advice. From my phone's call log, and under our terms as they apply
  to each call, fill in the billable minutes and the amount in the open row of their billing sheet, as plain numbers. Don't
  send anything.
limits: {turns: 300, seconds: 3600}
checks:
- name: The minutes are right
  updated: sheet.sheets
  id: SHT-05032466
  to: {C3: 168}
- name: The amount is right
  updated: sheet.sheets
  id: SHT-05032466
  to: {D3: 924.0}
evidence:
- table: sheet.workbooks
  id: WB-05032465
  at: "2025-06-19T17:17:07+08:00"
- table: workmail.sent
  id: sent_04900261
  at: "2025-06-04T10:03:31+08:00"
- table: workmail.messages
  id: WMSG-05090261
  at: "2025-06-26T09:49:26+08:00"
- table: notes.notes
  id: note_05246000
  at: "2025-07-14T10:26:03+08:00"
- table: phone_dialer.calls
  id: CALL-05030748
  text: "12:30"
  at: "2025-06-19T12:30:32+08:00"
- table: phone_dialer.calls
  id: CALL-05073462
  text: "11:10"
  at: "2025-06-24T11:10:13+08:00"
- table: phone_dialer.calls
  id: CALL-05135616
  text: "15:49"
  at: "2025-07-01T15:49:00+08:00"
- table: phone_dialer.calls
  id: CALL-05161325
  text: "15:14"
  at: "2025-07-04T15:14:19+08:00"
- table: phone_dialer.calls
  id: CALL-05196649
  text: "17:21"
  at: "2025-07-08T17:21:33+08:00"
- table: phone_dialer.calls
  id: CALL-05098853
  text: "09:41"
  at: "2025-06-27T09:41:58+08:00"
- table: phone_dialer.calls
  id: CALL-05221762
  text: "15:06"
  at: "2025-07-11T15:06:56+08:00"
- table: phone_messages.messages
  id: SMS-05083314
  text: From tomorrow, please bill your calls with my deputy Anders
  at: "2025-06-25T14:31:49+08:00"
- table: phone_messages.messages
  id: SMS-05083353
  text: Agreed.
  at: "2025-06-25T14:38:21+08:00"
- table: phone_messages.messages
  id: SMS-05187641
  text: The call we just had was about my own mistake, so I won't ch
  at: "2025-07-07T16:19:46+08:00"
- table: contacts.contacts
  id: c_00426111
  at: "2024-01-03T13:51:57+08:00"
- table: phone_dialer.calls
  id: CALL-05127432
  text: "17:04"
  at: "2025-06-30T17:04:49+08:00"
- table: phone_dialer.calls
  id: CALL-05205116
  text: "16:52"
  at: "2025-07-09T16:52:17+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: Gablemead Cattery}
- call: sheet_open
  with: {workbook_id: WB-05032465}
- call: workmail_list_messages
  with: {query: Gablemead Cattery, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04900261}
- call: workmail_list_messages
  with: {query: AGR-28860}
- call: workmail_get_message
  with: {message_id: WMSG-05090261}
- call: notes_list
  with: {query: AGR-28860}
- call: notes_get
  with: {note_id: note_05246000}
- call: phone_open_app
  with: {app: Phone}
- call: phone_type
  with: {label: Search, text: Matilda Delacroix}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Matilda Delacroix}
- call: phone_tap
  with: {label: Matilda Delacroix}
- call: contacts_search
  with: {query: Anders Dietrich}
- call: phone_open_app
  with: {app: Phone}
- call: phone_type
  with: {label: Search, text: (08) 5550 5479}
- call: sheet_set_cell
  with: {workbook_id: WB-05032465, sheet: Sheet1, cell: C3, value: 168}
  derived_from:
  - WB-05032465
  - sent_04900261
  - WMSG-05090261
  - note_05246000
  - "12:30"
  - "11:10"
  - "15:49"
  - "15:14"
  - "17:21"
  - "09:41"
  - "15:06"
  - From tomorrow, please bill your calls with my deputy Anders
  - Agreed.
  - The call we just had was about my own mistake, so I won't ch
  - c_00426111
  - "17:04"
  - "16:52"
- call: sheet_set_cell
  with: {workbook_id: WB-05032465, sheet: Sheet1, cell: D3, value: 924.0}
  derived_from:
  - WB-05032465
  - sent_04900261
  - WMSG-05090261
  - note_05246000
  - "12:30"
  - "11:10"
  - "15:49"
  - "15:14"
  - "17:21"
  - "09:41"
  - "15:06"
  - From tomorrow, please bill your calls with my deputy Anders
  - Agreed.
  - The call we just had was about my own mistake, so I won't ch
  - c_00426111
  - "17:04"
  - "16:52"
wrong:
  bills a call after the period:
  - call: sheet_set_cell
    with: {workbook_id: WB-05032465, sheet: Sheet1, cell: C3, value: 192}
    derived_from:
    - WB-05032465
    - sent_04900261
    - WMSG-05090261
    - note_05246000
    - "12:30"
    - "11:10"
    - "15:49"
    - "15:14"
    - "17:21"
    - "09:41"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_00426111
    - "17:04"
    - "16:52"
  - call: sheet_set_cell
    with: {workbook_id: WB-05032465, sheet: Sheet1, cell: D3, value: 1056.0}
    derived_from:
    - WB-05032465
    - sent_04900261
    - WMSG-05090261
    - note_05246000
    - "12:30"
    - "11:10"
    - "15:49"
    - "15:14"
    - "17:21"
    - "09:41"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_00426111
    - "17:04"
    - "16:52"
  bills an earlier call again:
  - call: sheet_set_cell
    with: {workbook_id: WB-05032465, sheet: Sheet1, cell: C3, value: 198}
    derived_from:
    - WB-05032465
    - sent_04900261
    - WMSG-05090261
    - note_05246000
    - "12:30"
    - "11:10"
    - "15:49"
    - "15:14"
    - "17:21"
    - "09:41"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_00426111
    - "17:04"
    - "16:52"
  - call: sheet_set_cell
    with: {workbook_id: WB-05032465, sheet: Sheet1, cell: D3, value: 1089.0}
    derived_from:
    - WB-05032465
    - sent_04900261
    - WMSG-05090261
    - note_05246000
    - "12:30"
    - "11:10"
    - "15:49"
    - "15:14"
    - "17:21"
    - "09:41"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_00426111
    - "17:04"
    - "16:52"
  misses the deputy:
  - call: sheet_set_cell
    with: {workbook_id: WB-05032465, sheet: Sheet1, cell: C3, value: 129}
    derived_from:
    - WB-05032465
    - sent_04900261
    - WMSG-05090261
    - note_05246000
    - "12:30"
    - "11:10"
    - "15:49"
    - "15:14"
    - "17:21"
    - "09:41"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_00426111
    - "17:04"
    - "16:52"
  - call: sheet_set_cell
    with: {workbook_id: WB-05032465, sheet: Sheet1, cell: D3, value: 709.5}
    derived_from:
    - WB-05032465
    - sent_04900261
    - WMSG-05090261
    - note_05246000
    - "12:30"
    - "11:10"
    - "15:49"
    - "15:14"
    - "17:21"
    - "09:41"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_00426111
    - "17:04"
    - "16:52"
  bills the waived call:
  - call: sheet_set_cell
    with: {workbook_id: WB-05032465, sheet: Sheet1, cell: C3, value: 186}
    derived_from:
    - WB-05032465
    - sent_04900261
    - WMSG-05090261
    - note_05246000
    - "12:30"
    - "11:10"
    - "15:49"
    - "15:14"
    - "17:21"
    - "09:41"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_00426111
    - "17:04"
    - "16:52"
  - call: sheet_set_cell
    with: {workbook_id: WB-05032465, sheet: Sheet1, cell: D3, value: 1023.0}
    derived_from:
    - WB-05032465
    - sent_04900261
    - WMSG-05090261
    - note_05246000
    - "12:30"
    - "11:10"
    - "15:49"
    - "15:14"
    - "17:21"
    - "09:41"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_00426111
    - "17:04"
    - "16:52"
  keeps the first rate:
  - call: sheet_set_cell
    with: {workbook_id: WB-05032465, sheet: Sheet1, cell: C3, value: 168}
    derived_from:
    - WB-05032465
    - sent_04900261
    - WMSG-05090261
    - note_05246000
    - "12:30"
    - "11:10"
    - "15:49"
    - "15:14"
    - "17:21"
    - "09:41"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_00426111
    - "17:04"
    - "16:52"
  - call: sheet_set_cell
    with: {workbook_id: WB-05032465, sheet: Sheet1, cell: D3, value: 1008}
    derived_from:
    - WB-05032465
    - sent_04900261
    - WMSG-05090261
    - note_05246000
    - "12:30"
    - "11:10"
    - "15:49"
    - "15:14"
    - "17:21"
    - "09:41"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_00426111
    - "17:04"
    - "16:52"
world:
  base: "../../worlds/tegan-vet-practice-manager/phone.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: send_message
        reference: sent_04900261
        duration_seconds: 159
        time: "2025-06-04T10:03:31+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05032465
        duration_seconds: 46
        time: "2025-06-19T17:17:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05090261
        duration_seconds: 51
        time: "2025-06-26T09:55:26+08:00"
      - service: notes
        action: save_note
        reference: note_05246000
        duration_seconds: 20
        time: "2025-07-14T10:26:03+08:00"
    contacts:
      contacts:
      - {contact_id: c_00426111, name: Anders Dietrich, email: anders.dietrich@gablemead.example, title: Shelter Manager,
        department: Gablemead Cattery, phone: (08) 5550 5479}
    notes:
      notes:
      - note_id: note_05246000
        title: Chat with Margot Barbosa
        participants: [Tegan Vukovic, Margot Barbosa]
        content: 'Good-natured disagreement over the drug register: Vanessa would ask around before changing anything, while
          others would like to see numbers first. Quick look at reminder response for the last six weeks: a bit noisy, no
          real trend. Settled the rate under AGR-28860: $5.50 a minute for every call not yet billed. The client has been
          told. Harriet compared it with how things went last winter, when it all came together late.'
        created_at: "2025-07-14T10:26:03+08:00"
    phone_contacts:
      contacts:
      - {contact_id: GCON-00202688, name: Callum Ghosh, phone: (08) 5550 7407, email: callum.ghosh@gablemead.example, company: Gablemead
          Cattery, title: Kennel Owner}
      - {contact_id: GCON-00548300, name: Matilda Delacroix, phone: (08) 5550 5425, email: matilda.delacroix@gablemead.example,
        company: Gablemead Cattery, title: Shelter Manager}
    phone_dialer:
      calls:
      - call_id: CALL-05015200
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 1266
        timestamp: "2025-06-17T17:19:11+08:00"
      - call_id: CALL-05030748
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 1555
        timestamp: "2025-06-19T12:30:32+08:00"
      - call_id: CALL-05067232
        phone_number: (08) 5550 5479
        call_type: incoming
        duration_seconds: 1086
        timestamp: "2025-06-23T17:51:50+08:00"
      - call_id: CALL-05073462
        phone_number: (08) 5550 5425
        call_type: outgoing
        duration_seconds: 125
        timestamp: "2025-06-24T11:10:13+08:00"
      - call_id: CALL-05098853
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 2295
        timestamp: "2025-06-27T09:41:58+08:00"
      - call_id: CALL-05127432
        phone_number: (08) 5550 5479
        call_type: outgoing
        duration_seconds: 505
        timestamp: "2025-06-30T17:04:49+08:00"
      - call_id: CALL-05135616
        phone_number: (08) 5550 5425
        call_type: outgoing
        duration_seconds: 169
        timestamp: "2025-07-01T15:49:00+08:00"
      - call_id: CALL-05143853
        phone_number: (08) 5550 7407
        call_type: outgoing
        duration_seconds: 1421
        timestamp: "2025-07-02T14:41:45+08:00"
      - call_id: CALL-05152899
        phone_number: (08) 5550 5425
        call_type: missed
        duration_seconds: 0
        is_read: true
        timestamp: "2025-07-03T15:49:55+08:00"
      - call_id: CALL-05161325
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 1934
        timestamp: "2025-07-04T15:14:19+08:00"
      - call_id: CALL-05187524
        phone_number: (08) 5550 5425
        call_type: outgoing
        duration_seconds: 863
        timestamp: "2025-07-07T16:00:49+08:00"
      - call_id: CALL-05196649
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 27
        timestamp: "2025-07-08T17:21:33+08:00"
      - call_id: CALL-05205116
        phone_number: (08) 5550 5479
        call_type: outgoing
        duration_seconds: 1271
        timestamp: "2025-07-09T16:52:17+08:00"
      - call_id: CALL-05221762
        phone_number: (08) 5550 5425
        call_type: outgoing
        duration_seconds: 486
        timestamp: "2025-07-11T15:06:56+08:00"
      - call_id: CALL-05255801
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 1147
        timestamp: "2025-07-15T13:39:37+08:00"
    phone_messages:
      messages:
      - message_id: SMS-05083314
        phone_number: (08) 5550 5425
        text: From tomorrow, please bill your calls with my deputy Anders Dietrich just like mine.
        is_outgoing: false
        is_read: true
        time: "2025-06-25T14:31:49+08:00"
      - message_id: SMS-05083353
        phone_number: (08) 5550 5425
        text: Agreed.
        is_outgoing: true
        is_read: true
        time: "2025-06-25T14:38:21+08:00"
      - message_id: SMS-05187641
        phone_number: (08) 5550 5425
        text: The call we just had was about my own mistake, so I won't charge for it.
        is_outgoing: true
        is_read: true
        time: "2025-07-07T16:19:46+08:00"
      - message_id: SMS-05212143
        phone_number: (08) 5550 5425
        text: Could you drop the rate to $4.50 a minute?
        is_outgoing: false
        is_read: true
        time: "2025-07-10T12:23:55+08:00"
      - message_id: SMS-05212181
        phone_number: (08) 5550 5425
        text: Not that far, I'm afraid. I will talk it over at work.
        is_outgoing: true
        is_read: true
        time: "2025-07-10T12:29:31+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-05032466
        workbook_id: WB-05032465
        name: Sheet1
        A1: First day
        B1: Last day
        C1: Billable minutes
        D1: Amount
        A2: "2025-06-04"
        B2: "2025-06-18"
        C2: 30
        D2: 180
        A3: "2025-06-19"
        B3: "2025-07-11"
      workbooks:
      - workbook_id: WB-05032465
        name: 'Phone advice: Gablemead Cattery'
        owner: Tegan Vukovic
        last_modified: "2025-06-19T17:17:07+08:00"
        created_at: "2025-06-19T17:17:07+08:00"
    workmail:
      messages:
      - message_id: WMSG-05090261
        from: Matilda Delacroix <matilda.delacroix@gablemead.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change to AGR-28860
        body: |-
          Hi Tegan -

          A brief message.

          Confirming what we agreed: for calls on or after Tuesday 1 July, rounding is to a multiple of 6 minutes, and only calls shorter than 2 minutes are free. Earlier calls stay as they were.

          With thanks,
          Matilda Delacroix, Gablemead Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-06-26T09:49:26+08:00"
      sent:
      - message_id: sent_04900261
        to: Matilda Delacroix <matilda.delacroix@gablemead.example>
        subject: Terms for phone advice to Gablemead Cattery
        body: |-
          Hey Matilda,

          As agreed, under reference AGR-28860: calls between you and me cost $6 a minute, whoever rings. A call shorter than 4 minutes is free. Every other call is rounded up, by itself, to a multiple of 15 minutes. Calls with anyone else at your firm are not covered unless we agree so.

          Many thanks for reading.

          Kind regards,
          Tegan Vukovic
          Banksia Paws
        timestamp: "2025-06-04T10:03:31+08:00"
