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
prompt: It is time to bill Ochregate Boarding Kennels for phone advice. From my phone's call log, and under our terms as they
  apply to each call, fill in the billable minutes and the amount in the open row of their billing sheet, as plain numbers.
  Don't send anything.
limits: {turns: 300, seconds: 3600}
checks:
- name: The minutes are right
  updated: sheet.sheets
  id: SHT-05032463
  to: {C3: 174}
- name: The amount is right
  updated: sheet.sheets
  id: SHT-05032463
  to: {D3: 957.0}
evidence:
- table: sheet.workbooks
  id: WB-05032464
  at: "2025-06-19T17:17:07+08:00"
- table: workmail.sent
  id: sent_04901970
  at: "2025-06-04T14:48:26+08:00"
- table: workmail.messages
  id: WMSG-05092616
  at: "2025-06-26T16:21:56+08:00"
- table: kb.articles
  id: kb_05246525
  at: "2025-07-14T11:54:09+08:00"
- table: phone_dialer.calls
  id: CALL-05030747
  text: "12:30"
  at: "2025-06-19T12:30:32+08:00"
- table: phone_dialer.calls
  id: CALL-05073461
  text: "11:10"
  at: "2025-06-24T11:10:13+08:00"
- table: phone_dialer.calls
  id: CALL-05135618
  text: "15:49"
  at: "2025-07-01T15:49:00+08:00"
- table: phone_dialer.calls
  id: CALL-05159591
  text: "10:25"
  at: "2025-07-04T10:25:18+08:00"
- table: phone_dialer.calls
  id: CALL-05196649
  text: "17:21"
  at: "2025-07-08T17:21:33+08:00"
- table: phone_dialer.calls
  id: CALL-05101314
  text: "16:31"
  at: "2025-06-27T16:31:33+08:00"
- table: phone_dialer.calls
  id: CALL-05221762
  text: "15:06"
  at: "2025-07-11T15:06:56+08:00"
- table: phone_messages.messages
  id: SMS-05083228
  text: From tomorrow, please bill your calls with my deputy Anders
  at: "2025-06-25T14:17:41+08:00"
- table: phone_messages.messages
  id: SMS-05083244
  text: Agreed.
  at: "2025-06-25T14:20:18+08:00"
- table: phone_messages.messages
  id: SMS-05187643
  text: The call we just had was about my own mistake, so I won't ch
  at: "2025-07-07T16:20:10+08:00"
- table: contacts.contacts
  id: c_99630638
  at: "2023-10-03T12:12:41+08:00"
- table: phone_dialer.calls
  id: CALL-05126151
  text: "13:31"
  at: "2025-06-30T13:31:48+08:00"
- table: phone_dialer.calls
  id: CALL-05202706
  text: "10:10"
  at: "2025-07-09T10:10:15+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: Ochregate Boarding Kennels}
- call: sheet_open
  with: {workbook_id: WB-05032464}
- call: workmail_list_messages
  with: {query: Ochregate Boarding Kennels, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04901970}
- call: workmail_list_messages
  with: {query: AGR-75188}
- call: workmail_get_message
  with: {message_id: WMSG-05092616}
- call: kb_search
  with: {query: AGR-75188}
- call: kb_get_article
  with: {article_id: kb_05246525}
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
  with: {label: Search, text: (08) 5550 7615}
- call: sheet_set_cell
  with: {workbook_id: WB-05032464, sheet: Sheet1, cell: C3, value: 174}
  derived_from:
  - WB-05032464
  - sent_04901970
  - WMSG-05092616
  - kb_05246525
  - "12:30"
  - "11:10"
  - "15:49"
  - "10:25"
  - "17:21"
  - "16:31"
  - "15:06"
  - From tomorrow, please bill your calls with my deputy Anders
  - Agreed.
  - The call we just had was about my own mistake, so I won't ch
  - c_99630638
  - "13:31"
  - "10:10"
- call: sheet_set_cell
  with: {workbook_id: WB-05032464, sheet: Sheet1, cell: D3, value: 957.0}
  derived_from:
  - WB-05032464
  - sent_04901970
  - WMSG-05092616
  - kb_05246525
  - "12:30"
  - "11:10"
  - "15:49"
  - "10:25"
  - "17:21"
  - "16:31"
  - "15:06"
  - From tomorrow, please bill your calls with my deputy Anders
  - Agreed.
  - The call we just had was about my own mistake, so I won't ch
  - c_99630638
  - "13:31"
  - "10:10"
wrong:
  bills a call after the period:
  - call: sheet_set_cell
    with: {workbook_id: WB-05032464, sheet: Sheet1, cell: C3, value: 198}
    derived_from:
    - WB-05032464
    - sent_04901970
    - WMSG-05092616
    - kb_05246525
    - "12:30"
    - "11:10"
    - "15:49"
    - "10:25"
    - "17:21"
    - "16:31"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_99630638
    - "13:31"
    - "10:10"
  - call: sheet_set_cell
    with: {workbook_id: WB-05032464, sheet: Sheet1, cell: D3, value: 1089.0}
    derived_from:
    - WB-05032464
    - sent_04901970
    - WMSG-05092616
    - kb_05246525
    - "12:30"
    - "11:10"
    - "15:49"
    - "10:25"
    - "17:21"
    - "16:31"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_99630638
    - "13:31"
    - "10:10"
  bills an earlier call again:
  - call: sheet_set_cell
    with: {workbook_id: WB-05032464, sheet: Sheet1, cell: C3, value: 204}
    derived_from:
    - WB-05032464
    - sent_04901970
    - WMSG-05092616
    - kb_05246525
    - "12:30"
    - "11:10"
    - "15:49"
    - "10:25"
    - "17:21"
    - "16:31"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_99630638
    - "13:31"
    - "10:10"
  - call: sheet_set_cell
    with: {workbook_id: WB-05032464, sheet: Sheet1, cell: D3, value: 1122.0}
    derived_from:
    - WB-05032464
    - sent_04901970
    - WMSG-05092616
    - kb_05246525
    - "12:30"
    - "11:10"
    - "15:49"
    - "10:25"
    - "17:21"
    - "16:31"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_99630638
    - "13:31"
    - "10:10"
  misses the deputy:
  - call: sheet_set_cell
    with: {workbook_id: WB-05032464, sheet: Sheet1, cell: C3, value: 129}
    derived_from:
    - WB-05032464
    - sent_04901970
    - WMSG-05092616
    - kb_05246525
    - "12:30"
    - "11:10"
    - "15:49"
    - "10:25"
    - "17:21"
    - "16:31"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_99630638
    - "13:31"
    - "10:10"
  - call: sheet_set_cell
    with: {workbook_id: WB-05032464, sheet: Sheet1, cell: D3, value: 709.5}
    derived_from:
    - WB-05032464
    - sent_04901970
    - WMSG-05092616
    - kb_05246525
    - "12:30"
    - "11:10"
    - "15:49"
    - "10:25"
    - "17:21"
    - "16:31"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_99630638
    - "13:31"
    - "10:10"
  bills the waived call:
  - call: sheet_set_cell
    with: {workbook_id: WB-05032464, sheet: Sheet1, cell: C3, value: 192}
    derived_from:
    - WB-05032464
    - sent_04901970
    - WMSG-05092616
    - kb_05246525
    - "12:30"
    - "11:10"
    - "15:49"
    - "10:25"
    - "17:21"
    - "16:31"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_99630638
    - "13:31"
    - "10:10"
  - call: sheet_set_cell
    with: {workbook_id: WB-05032464, sheet: Sheet1, cell: D3, value: 1056.0}
    derived_from:
    - WB-05032464
    - sent_04901970
    - WMSG-05092616
    - kb_05246525
    - "12:30"
    - "11:10"
    - "15:49"
    - "10:25"
    - "17:21"
    - "16:31"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_99630638
    - "13:31"
    - "10:10"
  keeps the first rate:
  - call: sheet_set_cell
    with: {workbook_id: WB-05032464, sheet: Sheet1, cell: C3, value: 174}
    derived_from:
    - WB-05032464
    - sent_04901970
    - WMSG-05092616
    - kb_05246525
    - "12:30"
    - "11:10"
    - "15:49"
    - "10:25"
    - "17:21"
    - "16:31"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_99630638
    - "13:31"
    - "10:10"
  - call: sheet_set_cell
    with: {workbook_id: WB-05032464, sheet: Sheet1, cell: D3, value: 1044}
    derived_from:
    - WB-05032464
    - sent_04901970
    - WMSG-05092616
    - kb_05246525
    - "12:30"
    - "11:10"
    - "15:49"
    - "10:25"
    - "17:21"
    - "16:31"
    - "15:06"
    - From tomorrow, please bill your calls with my deputy Anders
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_99630638
    - "13:31"
    - "10:10"
world:
  base: "../../worlds/tegan-vet-practice-manager/phone.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: send_message
        reference: sent_04901970
        duration_seconds: 159
        time: "2025-06-04T14:48:26+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05032464
        duration_seconds: 34
        time: "2025-06-19T17:17:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05092616
        duration_seconds: 36
        time: "2025-06-26T16:27:56+08:00"
    contacts:
      contacts:
      - {contact_id: c_99630638, name: Anders Dietrich, email: anders.dietrich@ochregate.example, title: Shelter Manager,
        department: Ochregate Boarding Kennels, phone: (08) 5550 7615}
    kb:
      articles:
      - article_id: kb_05246525
        title: Word with Margot Barbosa, 2025-07-14 11:54
        category: meetings
        content: 'Good-natured disagreement about phone triage: Margot would simplify it, while I doubt that there is time.
          Listed what we still do not know about this and got to twenty items, half of them duplicates. Settled the rate under
          AGR-75188: $5.50 a minute for every call not yet billed. The client has been told. Margot stepped in for Vanessa
          last week and had to merge the duplicate records, on top of everything else. Margot described one recent case to
          do with phone triage from start to finish; most of the delay was in the first step.'
        views: 276
        last_updated: "2025-07-14"
    phone_contacts:
      contacts:
      - {contact_id: GCON-00548300, name: Matilda Delacroix, phone: (08) 5550 5425, email: matilda.delacroix@ochregate.example,
        company: Ochregate Boarding Kennels, title: Shelter Manager}
      - {contact_id: GCON-02915318, name: Callum Ghosh, phone: (08) 5550 4079, email: callum.ghosh@ochregate.example, company: Ochregate
          Boarding Kennels, title: Kennel Owner}
    phone_dialer:
      calls:
      - call_id: CALL-05015368
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 1059
        timestamp: "2025-06-17T17:47:17+08:00"
      - call_id: CALL-05030747
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 1555
        timestamp: "2025-06-19T12:30:32+08:00"
      - call_id: CALL-05064106
        phone_number: (08) 5550 7615
        call_type: incoming
        duration_seconds: 946
        timestamp: "2025-06-23T09:10:14+08:00"
      - call_id: CALL-05073461
        phone_number: (08) 5550 5425
        call_type: outgoing
        duration_seconds: 125
        timestamp: "2025-06-24T11:10:13+08:00"
      - call_id: CALL-05101314
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 1989
        timestamp: "2025-06-27T16:31:33+08:00"
      - call_id: CALL-05126151
        phone_number: (08) 5550 7615
        call_type: incoming
        duration_seconds: 560
        timestamp: "2025-06-30T13:31:48+08:00"
      - call_id: CALL-05135618
        phone_number: (08) 5550 5425
        call_type: outgoing
        duration_seconds: 169
        timestamp: "2025-07-01T15:49:00+08:00"
      - call_id: CALL-05143852
        phone_number: (08) 5550 4079
        call_type: outgoing
        duration_seconds: 1421
        timestamp: "2025-07-02T14:41:45+08:00"
      - call_id: CALL-05150471
        phone_number: (08) 5550 5425
        call_type: missed
        duration_seconds: 0
        is_read: true
        timestamp: "2025-07-03T09:04:36+08:00"
      - call_id: CALL-05159591
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 1996
        timestamp: "2025-07-04T10:25:18+08:00"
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
      - call_id: CALL-05202706
        phone_number: (08) 5550 7615
        call_type: incoming
        duration_seconds: 1598
        timestamp: "2025-07-09T10:10:15+08:00"
      - call_id: CALL-05221762
        phone_number: (08) 5550 5425
        call_type: outgoing
        duration_seconds: 486
        timestamp: "2025-07-11T15:06:56+08:00"
      - call_id: CALL-05255800
        phone_number: (08) 5550 5425
        call_type: incoming
        duration_seconds: 1147
        timestamp: "2025-07-15T13:39:37+08:00"
    phone_messages:
      messages:
      - message_id: SMS-05083228
        phone_number: (08) 5550 5425
        text: From tomorrow, please bill your calls with my deputy Anders Dietrich just like mine.
        is_outgoing: false
        is_read: true
        time: "2025-06-25T14:17:41+08:00"
      - message_id: SMS-05083244
        phone_number: (08) 5550 5425
        text: Agreed.
        is_outgoing: true
        is_read: true
        time: "2025-06-25T14:20:18+08:00"
      - message_id: SMS-05187643
        phone_number: (08) 5550 5425
        text: The call we just had was about my own mistake, so I won't charge for it.
        is_outgoing: true
        is_read: true
        time: "2025-07-07T16:20:10+08:00"
      - message_id: SMS-05211467
        phone_number: (08) 5550 5425
        text: Could you drop the rate to $4.50 a minute?
        is_outgoing: false
        is_read: true
        time: "2025-07-10T10:30:58+08:00"
      - message_id: SMS-05211509
        phone_number: (08) 5550 5425
        text: Not that far, I'm afraid. I will talk it over at work.
        is_outgoing: true
        is_read: true
        time: "2025-07-10T10:37:22+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-05032463
        workbook_id: WB-05032464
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
      - workbook_id: WB-05032464
        name: 'Phone advice: Ochregate Boarding Kennels'
        owner: Tegan Vukovic
        last_modified: "2025-06-19T17:17:07+08:00"
        created_at: "2025-06-19T17:17:07+08:00"
    workmail:
      messages:
      - message_id: WMSG-05092616
        from: Matilda Delacroix <matilda.delacroix@ochregate.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change to AGR-75188
        body: |-
          Hi Tegan,

          Confirming what we agreed: for calls on or after Tuesday 1 July, rounding is to a multiple of 6 minutes, and only calls shorter than 2 minutes are free. Earlier calls stay as they were.

          Matilda Delacroix
          Shelter Manager, Ochregate Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-06-26T16:21:56+08:00"
      sent:
      - message_id: sent_04901970
        to: Matilda Delacroix <matilda.delacroix@ochregate.example>
        subject: Terms for phone advice to Ochregate Boarding Kennels
        body: |-
          Hi Matilda

          As agreed, under reference AGR-75188: calls between you and me cost $6 a minute, whoever rings. A call shorter than 4 minutes is free. Every other call is rounded up, by itself, to a multiple of 15 minutes. Calls with anyone else at your firm are not covered unless we agree so.

          Kind regards,
          Tegan Vukovic
          Banksia Paws
        timestamp: "2025-06-04T14:48:26+08:00"
