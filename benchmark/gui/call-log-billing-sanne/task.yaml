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
prompt: It is time to bill Curlewwick Water Board for phone advice. From my phone's call log, and under our terms as they
  apply to each call, fill in the billable minutes and the amount in the open row of their billing sheet, as plain numbers.
  Don't send anything.
limits: {turns: 300, seconds: 3600}
checks:
- name: The minutes are right
  updated: sheet.sheets
  id: SHT-07926671
  to: {C3: 180}
- name: The amount is right
  updated: sheet.sheets
  id: SHT-07926671
  to: {D3: 990.0}
evidence:
- table: sheet.workbooks
  id: WB-07926671
  at: "2026-05-20T10:44:51+02:00"
- table: stumail.sent
  id: sent_07798466
  at: "2026-05-05T14:37:42+02:00"
- table: stumail.messages
  id: STUM-07987369
  at: "2026-05-27T11:21:14+02:00"
- table: todo.tasks
  id: todo_08126962
  at: "2026-06-12T15:06:21+02:00"
- table: phone_dialer.calls
  id: CALL-07926343
  text: "09:50"
  at: "2026-05-20T09:50:07+02:00"
- table: phone_dialer.calls
  id: CALL-07970607
  text: "12:47"
  at: "2026-05-25T12:47:45+02:00"
- table: phone_dialer.calls
  id: CALL-08030748
  text: "11:50"
  at: "2026-06-01T11:50:56+02:00"
- table: phone_dialer.calls
  id: CALL-08055974
  text: "09:55"
  at: "2026-06-04T09:55:08+02:00"
- table: phone_dialer.calls
  id: CALL-08092181
  text: "14:29"
  at: "2026-06-08T14:29:31+02:00"
- table: phone_dialer.calls
  id: CALL-07996405
  text: "12:27"
  at: "2026-05-28T12:27:39+02:00"
- table: phone_dialer.calls
  id: CALL-08117313
  text: "12:18"
  at: "2026-06-11T12:18:55+02:00"
- table: phone_messages.messages
  id: SMS-07978461
  text: From tomorrow, please bill your calls with my deputy Anika T
  at: "2026-05-26T10:36:16+02:00"
- table: phone_messages.messages
  id: SMS-07978495
  text: Agreed.
  at: "2026-05-26T10:42:35+02:00"
- table: phone_messages.messages
  id: SMS-08067456
  text: The call we just had was about my own mistake, so I won't ch
  at: "2026-06-05T17:49:29+02:00"
- table: contacts.contacts
  id: c_06933780
  at: "2026-01-25T11:42:40+01:00"
- table: phone_dialer.calls
  id: CALL-08004266
  text: "10:17"
  at: "2026-05-29T10:17:13+02:00"
- table: phone_dialer.calls
  id: CALL-08099096
  text: "09:42"
  at: "2026-06-09T09:42:37+02:00"
reference:
- call: sheet_list_workbooks
  with: {query: Curlewwick Water Board}
- call: sheet_open
  with: {workbook_id: WB-07926671}
- call: stumail_list_messages
  with: {query: Curlewwick Water Board, folder: sent}
- call: stumail_get_message
  with: {message_id: sent_07798466}
- call: stumail_list_messages
  with: {query: AGR-93408}
- call: stumail_get_message
  with: {message_id: STUM-07987369}
- call: todo_list_tasks
  with: {query: AGR-93408}
- call: phone_open_app
  with: {app: Phone}
- call: phone_type
  with: {label: Search, text: Adaeze Arslan}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Adaeze Arslan}
- call: phone_tap
  with: {label: Adaeze Arslan}
- call: contacts_search
  with: {query: Anika Thackeray}
- call: phone_open_app
  with: {app: Phone}
- call: phone_type
  with: {label: Search, text: +44 7700 900934}
- call: sheet_set_cell
  with: {workbook_id: WB-07926671, sheet: Sheet1, cell: C3, value: 180}
  derived_from:
  - WB-07926671
  - sent_07798466
  - STUM-07987369
  - todo_08126962
  - "09:50"
  - "12:47"
  - "11:50"
  - "09:55"
  - "14:29"
  - "12:27"
  - "12:18"
  - From tomorrow, please bill your calls with my deputy Anika T
  - Agreed.
  - The call we just had was about my own mistake, so I won't ch
  - c_06933780
  - "10:17"
  - "09:42"
- call: sheet_set_cell
  with: {workbook_id: WB-07926671, sheet: Sheet1, cell: D3, value: 990.0}
  derived_from:
  - WB-07926671
  - sent_07798466
  - STUM-07987369
  - todo_08126962
  - "09:50"
  - "12:47"
  - "11:50"
  - "09:55"
  - "14:29"
  - "12:27"
  - "12:18"
  - From tomorrow, please bill your calls with my deputy Anika T
  - Agreed.
  - The call we just had was about my own mistake, so I won't ch
  - c_06933780
  - "10:17"
  - "09:42"
wrong:
  bills a call after the period:
  - call: sheet_set_cell
    with: {workbook_id: WB-07926671, sheet: Sheet1, cell: C3, value: 204}
    derived_from:
    - WB-07926671
    - sent_07798466
    - STUM-07987369
    - todo_08126962
    - "09:50"
    - "12:47"
    - "11:50"
    - "09:55"
    - "14:29"
    - "12:27"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Anika T
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_06933780
    - "10:17"
    - "09:42"
  - call: sheet_set_cell
    with: {workbook_id: WB-07926671, sheet: Sheet1, cell: D3, value: 1122.0}
    derived_from:
    - WB-07926671
    - sent_07798466
    - STUM-07987369
    - todo_08126962
    - "09:50"
    - "12:47"
    - "11:50"
    - "09:55"
    - "14:29"
    - "12:27"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Anika T
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_06933780
    - "10:17"
    - "09:42"
  bills an earlier call again:
  - call: sheet_set_cell
    with: {workbook_id: WB-07926671, sheet: Sheet1, cell: C3, value: 225}
    derived_from:
    - WB-07926671
    - sent_07798466
    - STUM-07987369
    - todo_08126962
    - "09:50"
    - "12:47"
    - "11:50"
    - "09:55"
    - "14:29"
    - "12:27"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Anika T
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_06933780
    - "10:17"
    - "09:42"
  - call: sheet_set_cell
    with: {workbook_id: WB-07926671, sheet: Sheet1, cell: D3, value: 1237.5}
    derived_from:
    - WB-07926671
    - sent_07798466
    - STUM-07987369
    - todo_08126962
    - "09:50"
    - "12:47"
    - "11:50"
    - "09:55"
    - "14:29"
    - "12:27"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Anika T
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_06933780
    - "10:17"
    - "09:42"
  misses the deputy:
  - call: sheet_set_cell
    with: {workbook_id: WB-07926671, sheet: Sheet1, cell: C3, value: 135}
    derived_from:
    - WB-07926671
    - sent_07798466
    - STUM-07987369
    - todo_08126962
    - "09:50"
    - "12:47"
    - "11:50"
    - "09:55"
    - "14:29"
    - "12:27"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Anika T
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_06933780
    - "10:17"
    - "09:42"
  - call: sheet_set_cell
    with: {workbook_id: WB-07926671, sheet: Sheet1, cell: D3, value: 742.5}
    derived_from:
    - WB-07926671
    - sent_07798466
    - STUM-07987369
    - todo_08126962
    - "09:50"
    - "12:47"
    - "11:50"
    - "09:55"
    - "14:29"
    - "12:27"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Anika T
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_06933780
    - "10:17"
    - "09:42"
  bills the waived call:
  - call: sheet_set_cell
    with: {workbook_id: WB-07926671, sheet: Sheet1, cell: C3, value: 210}
    derived_from:
    - WB-07926671
    - sent_07798466
    - STUM-07987369
    - todo_08126962
    - "09:50"
    - "12:47"
    - "11:50"
    - "09:55"
    - "14:29"
    - "12:27"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Anika T
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_06933780
    - "10:17"
    - "09:42"
  - call: sheet_set_cell
    with: {workbook_id: WB-07926671, sheet: Sheet1, cell: D3, value: 1155.0}
    derived_from:
    - WB-07926671
    - sent_07798466
    - STUM-07987369
    - todo_08126962
    - "09:50"
    - "12:47"
    - "11:50"
    - "09:55"
    - "14:29"
    - "12:27"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Anika T
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_06933780
    - "10:17"
    - "09:42"
  keeps the first rate:
  - call: sheet_set_cell
    with: {workbook_id: WB-07926671, sheet: Sheet1, cell: C3, value: 180}
    derived_from:
    - WB-07926671
    - sent_07798466
    - STUM-07987369
    - todo_08126962
    - "09:50"
    - "12:47"
    - "11:50"
    - "09:55"
    - "14:29"
    - "12:27"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Anika T
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_06933780
    - "10:17"
    - "09:42"
  - call: sheet_set_cell
    with: {workbook_id: WB-07926671, sheet: Sheet1, cell: D3, value: 1080}
    derived_from:
    - WB-07926671
    - sent_07798466
    - STUM-07987369
    - todo_08126962
    - "09:50"
    - "12:47"
    - "11:50"
    - "09:55"
    - "14:29"
    - "12:27"
    - "12:18"
    - From tomorrow, please bill your calls with my deputy Anika T
    - Agreed.
    - The call we just had was about my own mistake, so I won't ch
    - c_06933780
    - "10:17"
    - "09:42"
world:
  base: "../../worlds/sanne-doctoral-student/phone.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: stumail
        action: send_message
        reference: sent_07798466
        duration_seconds: 159
        time: "2026-05-05T14:37:42+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-07926671
        duration_seconds: 11
        time: "2026-05-20T10:44:51+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07987369
        duration_seconds: 7
        time: "2026-05-27T11:34:14+02:00"
      - service: todo
        action: create_task
        reference: todo_08126962
        duration_seconds: 19
        time: "2026-06-12T15:06:21+02:00"
      - service: todo
        action: complete_task
        reference: todo_08126962
        duration_seconds: 32
        time: "2026-06-12T15:06:21+02:00"
    contacts:
      contacts:
      - {contact_id: c_06933780, name: Anika Thackeray, email: anika.thackeray@curlewwick.example, title: Policy Adviser,
        department: Curlewwick Water Board, phone: +44 7700 900934}
    phone_contacts:
      contacts:
      - {contact_id: GCON-02707992, name: Olga Akhtar, phone: +44 7700 900648, email: olga.akhtar@curlewwick.example, company: Curlewwick
          Water Board, title: Policy Adviser}
      - {contact_id: GCON-05673154, name: Adaeze Arslan, phone: +44 7700 900937, email: adaeze.arslan@curlewwick.example,
        company: Curlewwick Water Board, title: Programme Officer}
    phone_dialer:
      calls:
      - call_id: CALL-07910054
        phone_number: +44 7700 900937
        call_type: incoming
        duration_seconds: 2171
        timestamp: "2026-05-18T12:34:55+02:00"
      - call_id: CALL-07926343
        phone_number: +44 7700 900937
        call_type: outgoing
        duration_seconds: 1269
        timestamp: "2026-05-20T09:50:07+02:00"
      - call_id: CALL-07943708
        phone_number: +44 7700 900934
        call_type: incoming
        duration_seconds: 1185
        timestamp: "2026-05-22T10:03:54+02:00"
      - call_id: CALL-07970607
        phone_number: +44 7700 900937
        call_type: outgoing
        duration_seconds: 189
        timestamp: "2026-05-25T12:47:45+02:00"
      - call_id: CALL-07996405
        phone_number: +44 7700 900937
        call_type: outgoing
        duration_seconds: 2149
        timestamp: "2026-05-28T12:27:39+02:00"
      - call_id: CALL-08004266
        phone_number: +44 7700 900934
        call_type: incoming
        duration_seconds: 770
        timestamp: "2026-05-29T10:17:13+02:00"
      - call_id: CALL-08030748
        phone_number: +44 7700 900937
        call_type: outgoing
        duration_seconds: 190
        timestamp: "2026-06-01T11:50:56+02:00"
      - call_id: CALL-08039610
        phone_number: +44 7700 900648
        call_type: outgoing
        duration_seconds: 853
        timestamp: "2026-06-02T12:28:00+02:00"
      - call_id: CALL-08048872
        phone_number: +44 7700 900937
        call_type: missed
        duration_seconds: 0
        is_read: true
        timestamp: "2026-06-03T14:12:07+02:00"
      - call_id: CALL-08055974
        phone_number: +44 7700 900937
        call_type: outgoing
        duration_seconds: 2033
        timestamp: "2026-06-04T09:55:08+02:00"
      - call_id: CALL-08067284
        phone_number: +44 7700 900937
        call_type: outgoing
        duration_seconds: 1516
        timestamp: "2026-06-05T17:20:49+02:00"
      - call_id: CALL-08092181
        phone_number: +44 7700 900937
        call_type: outgoing
        duration_seconds: 101
        timestamp: "2026-06-08T14:29:31+02:00"
      - call_id: CALL-08099096
        phone_number: +44 7700 900934
        call_type: outgoing
        duration_seconds: 1721
        timestamp: "2026-06-09T09:42:37+02:00"
      - call_id: CALL-08117313
        phone_number: +44 7700 900937
        call_type: outgoing
        duration_seconds: 864
        timestamp: "2026-06-11T12:18:55+02:00"
      - call_id: CALL-08151550
        phone_number: +44 7700 900937
        call_type: outgoing
        duration_seconds: 1176
        timestamp: "2026-06-15T11:24:59+02:00"
    phone_messages:
      messages:
      - message_id: SMS-07978461
        phone_number: +44 7700 900937
        text: From tomorrow, please bill your calls with my deputy Anika Thackeray just like mine.
        is_outgoing: false
        is_read: true
        time: "2026-05-26T10:36:16+02:00"
      - message_id: SMS-07978495
        phone_number: +44 7700 900937
        text: Agreed.
        is_outgoing: true
        is_read: true
        time: "2026-05-26T10:42:35+02:00"
      - message_id: SMS-08067456
        phone_number: +44 7700 900937
        text: The call we just had was about my own mistake, so I won't charge for it.
        is_outgoing: true
        is_read: true
        time: "2026-06-05T17:49:29+02:00"
      - message_id: SMS-08107885
        phone_number: +44 7700 900937
        text: Could you drop the rate to €4.50 a minute?
        is_outgoing: false
        is_read: true
        time: "2026-06-10T10:07:13+02:00"
      - message_id: SMS-08107919
        phone_number: +44 7700 900937
        text: Not that far, I'm afraid. I will talk it over at work.
        is_outgoing: true
        is_read: true
        time: "2026-06-10T10:12:40+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-07926671
        workbook_id: WB-07926671
        name: Sheet1
        A1: First day
        B1: Last day
        C1: Billable minutes
        D1: Amount
        A2: "2026-05-05"
        B2: "2026-05-19"
        C2: 45
        D2: 270
        A3: "2026-05-20"
        B3: "2026-06-11"
      workbooks:
      - workbook_id: WB-07926671
        name: 'Phone advice: Curlewwick Water Board'
        owner: Sanne Veldkamp
        last_modified: "2026-05-20T10:44:51+02:00"
        created_at: "2026-05-20T10:44:51+02:00"
    stumail:
      messages:
      - message_id: STUM-07987369
        from: Adaeze Arslan <adaeze.arslan@curlewwick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: A change to AGR-93408
        body: |-
          Hi Sanne

          Confirming what we agreed: for calls on or after Monday 1 June, rounding is to a multiple of 6 minutes, and only calls shorter than 2 minutes are free. Earlier calls stay as they were.

          Many thanks,
          Adaeze Arslan
          Programme Officer, Curlewwick Water Board
        labels: [INBOX]
        is_read: true
        date: "2026-05-27T11:21:14+02:00"
      sent:
      - message_id: sent_07798466
        to: Adaeze Arslan <adaeze.arslan@curlewwick.example>
        subject: Terms for phone advice to Curlewwick Water Board
        body: |-
          Hi Adaeze

          As agreed, under reference AGR-93408: calls between you and me cost €6 a minute, whoever rings. A call shorter than 4 minutes is free. Every other call is rounded up, by itself, to a multiple of 15 minutes. Calls with anyone else at your firm are not covered unless we agree so.

          Hope you have a good day.

          Regards,
          Sanne Veldkamp
          Doctoral Candidate
          Waddenrand Institute
        timestamp: "2026-05-05T14:37:42+02:00"
    todo:
      tasks:
      - task_id: todo_08126962
        title: Chat with Oksana Esposito
        description: 'Oksana sketched a rough timeline as a way into boat time, which cleared up a lot. Oksana compared Sensor
          network with something we did a few years back, when it all came together late. Settled the rate under AGR-93408:
          €5.50 a minute for every call not yet billed. The client has been told. Listed what we are only assuming about boat
          time and got to eight items, three of which matter.'
        due_date: "2026-06-12"
        status: completed
        priority: low
        created_at: "2026-06-12T15:06:21+02:00"
