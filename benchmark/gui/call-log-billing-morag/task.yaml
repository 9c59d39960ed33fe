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
  id: SHT-06666191
  to: {C3: 180}
- name: The amount is right
  updated: sheet.sheets
  id: SHT-06666191
  to: {D3: 630.0}
evidence:
- table: sheet.workbooks
  id: WB-06666188
  at: "2025-12-25T11:24:29+00:00"
- table: workmail.sent
  id: sent_06537502
  at: "2025-12-10T13:56:57+00:00"
- table: workmail.messages
  id: WMSG-06728864
  at: "2026-01-01T17:29:57+00:00"
- table: meeting.meetings
  id: MTG-06881955
  at: "2026-01-19T10:45:00+00:00"
- table: phone_dialer.calls
  id: CALL-06668013
  text: "16:28"
  at: "2025-12-25T16:28:43+00:00"
- table: phone_dialer.calls
  id: CALL-06710581
  text: "14:42"
  at: "2025-12-30T14:42:55+00:00"
- table: phone_dialer.calls
  id: CALL-06771044
  text: "14:40"
  at: "2026-01-06T14:40:44+00:00"
- table: phone_dialer.calls
  id: CALL-06795854
  text: "11:35"
  at: "2026-01-09T11:35:27+00:00"
- table: phone_dialer.calls
  id: CALL-06830760
  text: "12:32"
  at: "2026-01-13T12:32:55+00:00"
- table: phone_dialer.calls
  id: CALL-06736542
  text: "14:49"
  at: "2026-01-02T14:49:46+00:00"
- table: phone_dialer.calls
  id: CALL-06858285
  text: "17:00"
  at: "2026-01-16T17:00:19+00:00"
- table: phone_messages.messages
  id: SMS-06717689
  text: From tomorrow, please bill your calls with my deputy Sunita
  at: "2025-12-31T10:28:13+00:00"
- table: phone_messages.messages
  id: SMS-06717718
  text: Will do.
  at: "2025-12-31T10:32:10+00:00"
- table: phone_messages.messages
  id: SMS-06821987
  text: The call we just had was about my own mistake, so I won't ch
  at: "2026-01-12T12:10:51+00:00"
- table: contacts.contacts
  id: c_02950346
  at: "2024-10-21T10:36:57+01:00"
- table: phone_dialer.calls
  id: CALL-06761322
  text: "11:40"
  at: "2026-01-05T11:40:23+00:00"
- table: phone_dialer.calls
  id: CALL-06839484
  text: "12:46"
  at: "2026-01-14T12:46:41+00:00"
reference:
- call: sheet_list_workbooks
  with: {query: Harrowview Festival}
- call: sheet_open
  with: {workbook_id: WB-06666188}
- call: workmail_list_messages
  with: {query: Harrowview Festival, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06537502}
- call: workmail_list_messages
  with: {query: AGR-50964}
- call: workmail_get_message
  with: {message_id: WMSG-06728864}
- call: meeting_list
  with: {query: AGR-50964}
- call: meeting_get
  with: {meeting_id: MTG-06881955}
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
    text: "07700 900160"
- call: sheet_set_cell
  with: {workbook_id: WB-06666188, sheet: Sheet1, cell: C3, value: 180}
  derived_from:
  - WB-06666188
  - sent_06537502
  - WMSG-06728864
  - MTG-06881955
  - "16:28"
  - "14:42"
  - "14:40"
  - "11:35"
  - "12:32"
  - "14:49"
  - "17:00"
  - From tomorrow, please bill your calls with my deputy Sunita
  - Will do.
  - The call we just had was about my own mistake, so I won't ch
  - c_02950346
  - "11:40"
  - "12:46"
- call: sheet_set_cell
  with: {workbook_id: WB-06666188, sheet: Sheet1, cell: D3, value: 630.0}
  derived_from:
  - WB-06666188
  - sent_06537502
  - WMSG-06728864
  - MTG-06881955
  - "16:28"
  - "14:42"
  - "14:40"
  - "11:35"
  - "12:32"
  - "14:49"
  - "17:00"
  - From tomorrow, please bill your calls with my deputy Sunita
  - Will do.
  - The call we just had was about my own mistake, so I won't ch
  - c_02950346
  - "11:40"
  - "12:46"
wrong:
  bills a call after the period:
  - call: sheet_set_cell
    with: {workbook_id: WB-06666188, sheet: Sheet1, cell: C3, value: 198}
    derived_from:
    - WB-06666188
    - sent_06537502
    - WMSG-06728864
    - MTG-06881955
    - "16:28"
    - "14:42"
    - "14:40"
    - "11:35"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_02950346
    - "11:40"
    - "12:46"
  - call: sheet_set_cell
    with: {workbook_id: WB-06666188, sheet: Sheet1, cell: D3, value: 693.0}
    derived_from:
    - WB-06666188
    - sent_06537502
    - WMSG-06728864
    - MTG-06881955
    - "16:28"
    - "14:42"
    - "14:40"
    - "11:35"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_02950346
    - "11:40"
    - "12:46"
  bills an earlier call again:
  - call: sheet_set_cell
    with: {workbook_id: WB-06666188, sheet: Sheet1, cell: C3, value: 225}
    derived_from:
    - WB-06666188
    - sent_06537502
    - WMSG-06728864
    - MTG-06881955
    - "16:28"
    - "14:42"
    - "14:40"
    - "11:35"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_02950346
    - "11:40"
    - "12:46"
  - call: sheet_set_cell
    with: {workbook_id: WB-06666188, sheet: Sheet1, cell: D3, value: 787.5}
    derived_from:
    - WB-06666188
    - sent_06537502
    - WMSG-06728864
    - MTG-06881955
    - "16:28"
    - "14:42"
    - "14:40"
    - "11:35"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_02950346
    - "11:40"
    - "12:46"
  misses the deputy:
  - call: sheet_set_cell
    with: {workbook_id: WB-06666188, sheet: Sheet1, cell: C3, value: 141}
    derived_from:
    - WB-06666188
    - sent_06537502
    - WMSG-06728864
    - MTG-06881955
    - "16:28"
    - "14:42"
    - "14:40"
    - "11:35"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_02950346
    - "11:40"
    - "12:46"
  - call: sheet_set_cell
    with: {workbook_id: WB-06666188, sheet: Sheet1, cell: D3, value: 493.5}
    derived_from:
    - WB-06666188
    - sent_06537502
    - WMSG-06728864
    - MTG-06881955
    - "16:28"
    - "14:42"
    - "14:40"
    - "11:35"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_02950346
    - "11:40"
    - "12:46"
  bills the waived call:
  - call: sheet_set_cell
    with: {workbook_id: WB-06666188, sheet: Sheet1, cell: C3, value: 204}
    derived_from:
    - WB-06666188
    - sent_06537502
    - WMSG-06728864
    - MTG-06881955
    - "16:28"
    - "14:42"
    - "14:40"
    - "11:35"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_02950346
    - "11:40"
    - "12:46"
  - call: sheet_set_cell
    with: {workbook_id: WB-06666188, sheet: Sheet1, cell: D3, value: 714.0}
    derived_from:
    - WB-06666188
    - sent_06537502
    - WMSG-06728864
    - MTG-06881955
    - "16:28"
    - "14:42"
    - "14:40"
    - "11:35"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_02950346
    - "11:40"
    - "12:46"
  keeps the first rate:
  - call: sheet_set_cell
    with: {workbook_id: WB-06666188, sheet: Sheet1, cell: C3, value: 180}
    derived_from:
    - WB-06666188
    - sent_06537502
    - WMSG-06728864
    - MTG-06881955
    - "16:28"
    - "14:42"
    - "14:40"
    - "11:35"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_02950346
    - "11:40"
    - "12:46"
  - call: sheet_set_cell
    with: {workbook_id: WB-06666188, sheet: Sheet1, cell: D3, value: 720}
    derived_from:
    - WB-06666188
    - sent_06537502
    - WMSG-06728864
    - MTG-06881955
    - "16:28"
    - "14:42"
    - "14:40"
    - "11:35"
    - "12:32"
    - "14:49"
    - "17:00"
    - From tomorrow, please bill your calls with my deputy Sunita
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_02950346
    - "11:40"
    - "12:46"
world:
  base: "../../worlds/morag-theatre-producer/phone.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: send_message
        reference: sent_06537502
        duration_seconds: 159
        time: "2025-12-10T13:56:57+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06666188
        duration_seconds: 11
        time: "2025-12-25T11:24:29+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06728864
        duration_seconds: 23
        time: "2026-01-01T18:09:57+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06881955
        duration_seconds: 887
        time: "2026-01-19T10:45:00+00:00"
    contacts:
      contacts:
      - contact_id: c_02950346
        name: Sunita Gagnon
        email: sunita.gagnon@harrowview.example
        title: Festival Director
        department: Harrowview Festival
        phone: "07700 900160"
    meeting:
      meetings:
      - meeting_id: MTG-06881955
        topic: Chat with Andrzej Suzuki
        agenda: ""
        host: andrzej.suzuki@lamplitstage.example
        start_time: "2026-01-19T10:45:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/228638809
        status: ended
        participants:
        - {email: andrzej.suzuki@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2026-01-19T10:45:00+00:00"
        updated_at: "2026-01-19T11:00:00+00:00"
        recordings:
        - recording_id: REC-MTG-06881955-1
          url: https://meet.example/recordings/REC-MTG-06881955-1
          created_at: "2026-01-19T11:00:00+00:00"
          duration_minutes: 14
          summary: 'Lennart recapped what has changed with the access performances for those who were new to it. Quick look
            at ticket income for the last three weeks: slightly better, too early to say why. Settled the rate under AGR-50964:
            £3.50 a minute for every call not yet billed. The client has been told. Lennart voiced a worry that we have no
            understudies; others were more relaxed about it.'
    phone_contacts:
      contacts:
      - contact_id: GCON-00705238
        name: Sunita Gunawardena
        phone: "07700 900545"
        email: sunita.gunawardena@harrowview.example
        company: Harrowview Festival
        title: Arts Officer
      - contact_id: GCON-03375459
        name: Enrique Olsen
        phone: "07700 900528"
        email: enrique.olsen@harrowview.example
        company: Harrowview Festival
        title: Arts Officer
    phone_dialer:
      calls:
      - call_id: CALL-06648545
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 1930
        timestamp: "2025-12-23T10:23:41+00:00"
      - call_id: CALL-06668013
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 1635
        timestamp: "2025-12-25T16:28:43+00:00"
      - call_id: CALL-06703068
        phone_number: "07700 900160"
        call_type: incoming
        duration_seconds: 654
        timestamp: "2025-12-29T17:50:50+00:00"
      - call_id: CALL-06710581
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 198
        timestamp: "2025-12-30T14:42:55+00:00"
      - call_id: CALL-06736542
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 2300
        timestamp: "2026-01-02T14:49:46+00:00"
      - call_id: CALL-06761322
        phone_number: "07700 900160"
        call_type: incoming
        duration_seconds: 806
        timestamp: "2026-01-05T11:40:23+00:00"
      - call_id: CALL-06771044
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 205
        timestamp: "2026-01-06T14:40:44+00:00"
      - call_id: CALL-06779619
        phone_number: "07700 900528"
        call_type: incoming
        duration_seconds: 926
        timestamp: "2026-01-07T14:29:47+00:00"
      - call_id: CALL-06788433
        phone_number: "07700 900545"
        call_type: missed
        duration_seconds: 0
        is_read: true
        timestamp: "2026-01-08T14:58:19+00:00"
      - call_id: CALL-06795854
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 2048
        timestamp: "2026-01-09T11:35:27+00:00"
      - call_id: CALL-06821817
        phone_number: "07700 900545"
        call_type: outgoing
        duration_seconds: 1373
        timestamp: "2026-01-12T11:42:57+00:00"
      - call_id: CALL-06830760
        phone_number: "07700 900545"
        call_type: incoming
        duration_seconds: 23
        timestamp: "2026-01-13T12:32:55+00:00"
      - call_id: CALL-06839484
        phone_number: "07700 900160"
        call_type: incoming
        duration_seconds: 1268
        timestamp: "2026-01-14T12:46:41+00:00"
      - call_id: CALL-06858285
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
      - message_id: SMS-06717689
        phone_number: "07700 900545"
        text: From tomorrow, please bill your calls with my deputy Sunita Gagnon just like mine.
        is_outgoing: false
        is_read: true
        time: "2025-12-31T10:28:13+00:00"
      - message_id: SMS-06717718
        phone_number: "07700 900545"
        text: Will do.
        is_outgoing: true
        is_read: true
        time: "2025-12-31T10:32:10+00:00"
      - message_id: SMS-06821987
        phone_number: "07700 900545"
        text: The call we just had was about my own mistake, so I won't charge for it.
        is_outgoing: true
        is_read: true
        time: "2026-01-12T12:10:51+00:00"
      - message_id: SMS-06849031
        phone_number: "07700 900545"
        text: Could you drop the rate to £2.50 a minute?
        is_outgoing: false
        is_read: true
        time: "2026-01-15T15:18:08+00:00"
      - message_id: SMS-06849057
        phone_number: "07700 900545"
        text: Not that far, I'm afraid. I will talk it over at work.
        is_outgoing: true
        is_read: true
        time: "2026-01-15T15:22:54+00:00"
    sheet:
      sheets:
      - sheet_id: SHT-06666191
        workbook_id: WB-06666188
        name: Sheet1
        A1: First day
        B1: Last day
        C1: Billable minutes
        D1: Amount
        A2: "2025-12-10"
        B2: "2025-12-24"
        C2: 45
        D2: 180
        A3: "2025-12-25"
        B3: "2026-01-16"
      workbooks:
      - workbook_id: WB-06666188
        name: 'Phone advice: Harrowview Festival'
        owner: Morag Dalgleish
        last_modified: "2025-12-25T11:24:29+00:00"
        created_at: "2025-12-25T11:24:29+00:00"
    workmail:
      messages:
      - message_id: WMSG-06728864
        from: Sunita Gunawardena <sunita.gunawardena@harrowview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A change to AGR-50964
        body: |-
          Hi, Morag,

          Just a quick word from my side.

          Confirming what we agreed: for calls on or after Tuesday 6 January, rounding is to a multiple of 6 minutes, and only calls shorter than 2 minutes are free. Earlier calls stay as they were.

          I wish you all the best in the meantime.

          With thanks,
          Sunita Gunawardena, Harrowview Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-01T17:29:57+00:00"
      sent:
      - message_id: sent_06537502
        to: Sunita Gunawardena <sunita.gunawardena@harrowview.example>
        subject: Terms for phone advice to Harrowview Festival
        body: |-
          Dear Sunita,

          Hope things are not too full-on over there.

          As agreed, under reference AGR-50964: calls between you and me cost £4 a minute, whoever rings. A call shorter than 5 minutes is free. Every other call is rounded up, by itself, to a multiple of 15 minutes. Calls with anyone else at your firm are not covered unless we agree so.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-12-10T13:56:57+00:00"
