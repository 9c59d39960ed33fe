format: claw-task/1
id: call-log-billing-sanne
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
  persona: sanne
mode: tool
phone: true
prompt: It is time to bill Cranevale Water Board for phone advice. From my phone's call log, and under our terms as they apply
  to each call, fill in the billable minutes and the amount in the open row of their billing sheet, as plain numbers. Don't
  send anything.
limits: {turns: 300, seconds: 3600}
checks:
- name: The minutes are right
  updated: sheet.sheets
  id: SHT-07926869
  to: {C3: 174}
- name: The amount is right
  updated: sheet.sheets
  id: SHT-07926869
  to: {D3: 609.0}
evidence:
- table: sheet.workbooks
  id: WB-07926868
  at: "2026-05-20T11:17:57+02:00"
- table: stumail.sent
  id: sent_07797568
  at: "2026-05-05T12:07:18+02:00"
- table: stumail.messages
  id: STUM-07986544
  at: "2026-05-27T09:03:37+02:00"
- table: meeting.meetings
  id: MTG-08126651
  at: "2026-06-12T14:15:00+02:00"
- table: phone_dialer.calls
  id: CALL-07927408
  text: "12:47"
  at: "2026-05-20T12:47:45+02:00"
- table: phone_dialer.calls
  id: CALL-07970843
  text: "13:26"
  at: "2026-05-25T13:26:50+02:00"
- table: phone_dialer.calls
  id: CALL-08031766
  text: "14:41"
  at: "2026-06-01T14:41:03+02:00"
- table: phone_dialer.calls
  id: CALL-08057688
  text: "14:40"
  at: "2026-06-04T14:40:40+02:00"
- table: phone_dialer.calls
  id: CALL-08092653
  text: "15:48"
  at: "2026-06-08T15:48:06+02:00"
- table: phone_dialer.calls
  id: CALL-07997365
  text: "15:07"
  at: "2026-05-28T15:07:20+02:00"
- table: phone_dialer.calls
  id: CALL-08117313
  text: "12:18"
  at: "2026-06-11T12:18:55+02:00"
- table: phone_messages.messages
  id: SMS-07979240
  text: From tomorrow, please bill your calls with my deputy Nuno Or
  at: "2026-05-26T12:46:40+02:00"
- table: phone_messages.messages
  id: SMS-07979290
  text: Will do.
  at: "2026-05-26T12:54:32+02:00"
- table: phone_messages.messages
  id: SMS-08065838
  text: The call we just had was about my own mistake, so I won't ch
  at: "2026-06-05T13:19:19+02:00"
- table: contacts.contacts
  id: c_03685390
  at: "2025-01-14T12:25:01+01:00"
- table: phone_dialer.calls
  id: CALL-08006251
  text: "15:47"
  at: "2026-05-29T15:47:45+02:00"
- table: phone_dialer.calls
  id: CALL-08100683
  text: "14:06"
  at: "2026-06-09T14:06:36+02:00"
reference:
- call: sheet_list_workbooks
  with: {query: Cranevale Water Board}
- call: sheet_open
  with: {workbook_id: WB-07926868}
- call: stumail_list_messages
  with: {query: Cranevale Water Board, folder: sent}
- call: stumail_get_message
  with: {message_id: sent_07797568}
- call: stumail_list_messages
  with: {query: AGR-50811}
- call: stumail_get_message
  with: {message_id: STUM-07986544}
- call: meeting_list
  with: {query: AGR-50811}
- call: meeting_get
  with: {meeting_id: MTG-08126651}
- call: phone_open_app
  with: {app: Phone}
- call: phone_type
  with: {label: Search, text: Goran Bellamy}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Goran Bellamy}
- call: phone_tap
  with: {label: Goran Bellamy}
- call: contacts_search
  with: {query: Nuno Ortega}
- call: phone_open_app
  with: {app: Phone}
- call: phone_type
  with: {label: Search, text: +44 7700 900193}
- call: sheet_set_cell
  with: {workbook_id: WB-07926868, sheet: Sheet1, cell: C3, value: 174}
  derived_from:
  - WB-07926868
  - sent_07797568
  - STUM-07986544
  - MTG-08126651
  - "12:47"
  - "13:26"
  - "14:41"
  - "14:40"
  - "15:48"
  - "15:07"
  - "12:18"
  - From tomorrow, please bill your calls with my deputy Nuno Or
  - Will do.
  - The call we just had was about my own mistake, so I won't ch
  - c_03685390
  - "15:47"
  - "14:06"
- call: sheet_set_cell
  with: {workbook_id: WB-07926868, sheet: Sheet1, cell: D3, value: 609.0}
  derived_from:
  - WB-07926868
  - sent_07797568
  - STUM-07986544
  - MTG-08126651
  - "12:47"
  - "13:26"
  - "14:41"
  - "14:40"
  - "15:48"
  - "15:07"
  - "12:18"
  - From tomorrow, please bill your calls with my deputy Nuno Or
  - Will do.
  - The call we just had was about my own mistake, so I won't ch
  - c_03685390
  - "15:47"
  - "14:06"
wrong:
  bills a call after the period:
  - call: sheet_set_cell
    with: {workbook_id: WB-07926868, sheet: Sheet1, cell: C3, value: 198}
    derived_from:
    - WB-07926868
    - sent_07797568
    - STUM-07986544
    - MTG-08126651
    - "12:47"
    - "13:26"
    - "14:41"
    - "14:40"
    - "15:48"
    - "15:07"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Nuno Or
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_03685390
    - "15:47"
    - "14:06"
  - call: sheet_set_cell
    with: {workbook_id: WB-07926868, sheet: Sheet1, cell: D3, value: 693.0}
    derived_from:
    - WB-07926868
    - sent_07797568
    - STUM-07986544
    - MTG-08126651
    - "12:47"
    - "13:26"
    - "14:41"
    - "14:40"
    - "15:48"
    - "15:07"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Nuno Or
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_03685390
    - "15:47"
    - "14:06"
  bills an earlier call again:
  - call: sheet_set_cell
    with: {workbook_id: WB-07926868, sheet: Sheet1, cell: C3, value: 219}
    derived_from:
    - WB-07926868
    - sent_07797568
    - STUM-07986544
    - MTG-08126651
    - "12:47"
    - "13:26"
    - "14:41"
    - "14:40"
    - "15:48"
    - "15:07"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Nuno Or
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_03685390
    - "15:47"
    - "14:06"
  - call: sheet_set_cell
    with: {workbook_id: WB-07926868, sheet: Sheet1, cell: D3, value: 766.5}
    derived_from:
    - WB-07926868
    - sent_07797568
    - STUM-07986544
    - MTG-08126651
    - "12:47"
    - "13:26"
    - "14:41"
    - "14:40"
    - "15:48"
    - "15:07"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Nuno Or
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_03685390
    - "15:47"
    - "14:06"
  misses the deputy:
  - call: sheet_set_cell
    with: {workbook_id: WB-07926868, sheet: Sheet1, cell: C3, value: 135}
    derived_from:
    - WB-07926868
    - sent_07797568
    - STUM-07986544
    - MTG-08126651
    - "12:47"
    - "13:26"
    - "14:41"
    - "14:40"
    - "15:48"
    - "15:07"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Nuno Or
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_03685390
    - "15:47"
    - "14:06"
  - call: sheet_set_cell
    with: {workbook_id: WB-07926868, sheet: Sheet1, cell: D3, value: 472.5}
    derived_from:
    - WB-07926868
    - sent_07797568
    - STUM-07986544
    - MTG-08126651
    - "12:47"
    - "13:26"
    - "14:41"
    - "14:40"
    - "15:48"
    - "15:07"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Nuno Or
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_03685390
    - "15:47"
    - "14:06"
  bills the waived call:
  - call: sheet_set_cell
    with: {workbook_id: WB-07926868, sheet: Sheet1, cell: C3, value: 186}
    derived_from:
    - WB-07926868
    - sent_07797568
    - STUM-07986544
    - MTG-08126651
    - "12:47"
    - "13:26"
    - "14:41"
    - "14:40"
    - "15:48"
    - "15:07"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Nuno Or
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_03685390
    - "15:47"
    - "14:06"
  - call: sheet_set_cell
    with: {workbook_id: WB-07926868, sheet: Sheet1, cell: D3, value: 651.0}
    derived_from:
    - WB-07926868
    - sent_07797568
    - STUM-07986544
    - MTG-08126651
    - "12:47"
    - "13:26"
    - "14:41"
    - "14:40"
    - "15:48"
    - "15:07"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Nuno Or
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_03685390
    - "15:47"
    - "14:06"
  keeps the first rate:
  - call: sheet_set_cell
    with: {workbook_id: WB-07926868, sheet: Sheet1, cell: C3, value: 174}
    derived_from:
    - WB-07926868
    - sent_07797568
    - STUM-07986544
    - MTG-08126651
    - "12:47"
    - "13:26"
    - "14:41"
    - "14:40"
    - "15:48"
    - "15:07"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Nuno Or
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_03685390
    - "15:47"
    - "14:06"
  - call: sheet_set_cell
    with: {workbook_id: WB-07926868, sheet: Sheet1, cell: D3, value: 696}
    derived_from:
    - WB-07926868
    - sent_07797568
    - STUM-07986544
    - MTG-08126651
    - "12:47"
    - "13:26"
    - "14:41"
    - "14:40"
    - "15:48"
    - "15:07"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Nuno Or
    - Will do.
    - The call we just had was about my own mistake, so I won't ch
    - c_03685390
    - "15:47"
    - "14:06"
world:
  base: "../../worlds/sanne-doctoral-student/phone.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: stumail
        action: send_message
        reference: sent_07797568
        duration_seconds: 159
        time: "2026-05-05T12:07:18+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-07926868
        duration_seconds: 18
        time: "2026-05-20T11:17:57+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07986544
        duration_seconds: 45
        time: "2026-05-27T09:41:37+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08126651
        duration_seconds: 704
        time: "2026-06-12T14:15:00+02:00"
    contacts:
      contacts:
      - {contact_id: c_03685390, name: Nuno Ortega, email: nuno.ortega@cranevale.example, title: Conservation Officer, department: Cranevale
          Water Board, phone: +44 7700 900193}
    meeting:
      meetings:
      - meeting_id: MTG-08126651
        topic: Word with Oksana Esposito
        agenda: ""
        host: oksana.esposito@waddenrand.example
        start_time: "2026-06-12T14:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/310174320
        status: ended
        participants:
        - {email: oksana.esposito@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-06-12T14:15:00+02:00"
        updated_at: "2026-06-12T14:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-08126651-1
          url: https://meet.example/recordings/REC-MTG-08126651-1
          created_at: "2026-06-12T14:30:00+02:00"
          duration_minutes: 12
          summary: 'Brendan was reminded of what happened last spring, when the hard part was getting people in one room.
            Roxanne voiced a worry that the code is hard to reproduce; we talked it through without reaching a conclusion.
            Settled the rate under AGR-50811: €3.50 a minute for every call not yet billed. The client has been told. Credit
            to Takumi, who found time to read the new preprints recently.'
    phone_contacts:
      contacts:
      - {contact_id: GCON-02873247, name: Nuno Balogun, phone: +44 7700 900026, email: nuno.balogun@cranevale.example, company: Cranevale
          Water Board, title: Conservation Officer}
      - {contact_id: GCON-05940019, name: Goran Bellamy, phone: +44 7700 900061, email: goran.bellamy@cranevale.example, company: Cranevale
          Water Board, title: Policy Adviser}
    phone_dialer:
      calls:
      - call_id: CALL-07910054
        phone_number: +44 7700 900061
        call_type: incoming
        duration_seconds: 2171
        timestamp: "2026-05-18T12:34:55+02:00"
      - call_id: CALL-07927408
        phone_number: +44 7700 900061
        call_type: outgoing
        duration_seconds: 1389
        timestamp: "2026-05-20T12:47:45+02:00"
      - call_id: CALL-07946340
        phone_number: +44 7700 900193
        call_type: incoming
        duration_seconds: 921
        timestamp: "2026-05-22T17:22:39+02:00"
      - call_id: CALL-07970843
        phone_number: +44 7700 900061
        call_type: incoming
        duration_seconds: 229
        timestamp: "2026-05-25T13:26:50+02:00"
      - call_id: CALL-07997365
        phone_number: +44 7700 900061
        call_type: outgoing
        duration_seconds: 2263
        timestamp: "2026-05-28T15:07:20+02:00"
      - call_id: CALL-08006251
        phone_number: +44 7700 900193
        call_type: outgoing
        duration_seconds: 794
        timestamp: "2026-05-29T15:47:45+02:00"
      - call_id: CALL-08031766
        phone_number: +44 7700 900061
        call_type: outgoing
        duration_seconds: 226
        timestamp: "2026-06-01T14:41:03+02:00"
      - call_id: CALL-08038984
        phone_number: +44 7700 900026
        call_type: incoming
        duration_seconds: 498
        timestamp: "2026-06-02T10:43:36+02:00"
      - call_id: CALL-08047768
        phone_number: +44 7700 900061
        call_type: missed
        duration_seconds: 0
        is_read: true
        timestamp: "2026-06-03T11:07:23+02:00"
      - call_id: CALL-08057688
        phone_number: +44 7700 900061
        call_type: outgoing
        duration_seconds: 2032
        timestamp: "2026-06-04T14:40:40+02:00"
      - call_id: CALL-08065747
        phone_number: +44 7700 900061
        call_type: incoming
        duration_seconds: 702
        timestamp: "2026-06-05T13:03:42+02:00"
      - call_id: CALL-08092653
        phone_number: +44 7700 900061
        call_type: outgoing
        duration_seconds: 110
        timestamp: "2026-06-08T15:48:06+02:00"
      - call_id: CALL-08100683
        phone_number: +44 7700 900193
        call_type: incoming
        duration_seconds: 1278
        timestamp: "2026-06-09T14:06:36+02:00"
      - call_id: CALL-08117313
        phone_number: +44 7700 900061
        call_type: outgoing
        duration_seconds: 864
        timestamp: "2026-06-11T12:18:55+02:00"
      - call_id: CALL-08151550
        phone_number: +44 7700 900061
        call_type: outgoing
        duration_seconds: 1176
        timestamp: "2026-06-15T11:24:59+02:00"
    phone_messages:
      messages:
      - message_id: SMS-07979240
        phone_number: +44 7700 900061
        text: From tomorrow, please bill your calls with my deputy Nuno Ortega just like mine.
        is_outgoing: false
        is_read: true
        time: "2026-05-26T12:46:40+02:00"
      - message_id: SMS-07979290
        phone_number: +44 7700 900061
        text: Will do.
        is_outgoing: true
        is_read: true
        time: "2026-05-26T12:54:32+02:00"
      - message_id: SMS-08065838
        phone_number: +44 7700 900061
        text: The call we just had was about my own mistake, so I won't charge for it.
        is_outgoing: true
        is_read: true
        time: "2026-06-05T13:19:19+02:00"
      - message_id: SMS-08108563
        phone_number: +44 7700 900061
        text: Could you drop the rate to €2.50 a minute?
        is_outgoing: false
        is_read: true
        time: "2026-06-10T12:00:33+02:00"
      - message_id: SMS-08108584
        phone_number: +44 7700 900061
        text: Not that far, I'm afraid. I will talk it over at work.
        is_outgoing: true
        is_read: true
        time: "2026-06-10T12:03:36+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-07926869
        workbook_id: WB-07926868
        name: Sheet1
        A1: First day
        B1: Last day
        C1: Billable minutes
        D1: Amount
        A2: "2026-05-05"
        B2: "2026-05-19"
        C2: 45
        D2: 180
        A3: "2026-05-20"
        B3: "2026-06-11"
      workbooks:
      - workbook_id: WB-07926868
        name: 'Phone advice: Cranevale Water Board'
        owner: Sanne Veldkamp
        last_modified: "2026-05-20T11:17:57+02:00"
        created_at: "2026-05-20T11:17:57+02:00"
    stumail:
      messages:
      - message_id: STUM-07986544
        from: Goran Bellamy <goran.bellamy@cranevale.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: A change to AGR-50811
        body: |-
          Hi, Sanne,

          Confirming what we agreed: for calls on or after Monday 1 June, rounding is to a multiple of 6 minutes, and only calls shorter than 2 minutes are free. Earlier calls stay as they were.

          Kind regards,
          Goran Bellamy
          Cranevale Water Board
        labels: [INBOX]
        is_read: true
        date: "2026-05-27T09:03:37+02:00"
      sent:
      - message_id: sent_07797568
        to: Goran Bellamy <goran.bellamy@cranevale.example>
        subject: Terms for phone advice to Cranevale Water Board
        body: |-
          Dear Goran,

          As agreed, under reference AGR-50811: calls between you and me cost €4 a minute, whoever rings. A call shorter than 5 minutes is free. Every other call is rounded up, by itself, to a multiple of 15 minutes. Calls with anyone else at your firm are not covered unless we agree so.

          Regards,
          Sanne Veldkamp
          Doctoral Candidate
          Waddenrand Institute
        timestamp: "2026-05-05T12:07:18+02:00"
