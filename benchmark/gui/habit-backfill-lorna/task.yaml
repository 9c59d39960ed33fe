format: claw-task/1
id: habit-backfill-lorna
name: Fill the gap in a habit's log from bookings, fees and cancellations
language: en
labels:
  scenario: Daily_Life/Health
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: habit_backfill
  kind: info_aggregation
  difficulty: hard
  persona: lorna
mode: tool
phone: true
prompt: I have not logged the habit "Elmbury Fitness" on my phone since Monday, January 12. Fill in each day since then on
  which I went, as the habit's description says; I went to whatever I had booked, unless something shows otherwise. Leave
  the days that are there. Then tell me my total from Monday, January 5 to yesterday.
answer:
  minutes: {type: number, description: 'Minutes in class from Monday, January 5 to yesterday, both included'}
limits: {turns: 300, seconds: 3600}
checks:
- name: The class of 2026-01-13 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06608669
    date: "2026-01-13"
    value: 50
- name: The class of 2026-01-17 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06608669
    date: "2026-01-17"
    value: 40
- name: The class of 2026-01-22 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06608669
    date: "2026-01-22"
    value: 55
- name: The class of 2026-01-27 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06608669
    date: "2026-01-27"
    value: 55
- name: The class of 2026-01-29 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06608669
    date: "2026-01-29"
    value: 65
- {name: The total is right, answer: minutes, is: 370}
evidence:
- table: phone_habits.habits
  id: HAB-06608669
  text: Minutes that I spent in class. Bookings come by mail, and ch
  at: "2025-12-18T13:37:21-06:00"
- table: gmail.messages
  id: MSG-06608664
  at: "2025-12-18T13:37:21-06:00"
- table: gmail.messages
  id: MSG-06823890
  at: "2026-01-12T11:28:01-06:00"
- table: gmail.messages
  id: MSG-06954904
  at: "2026-01-27T15:23:51-06:00"
- table: gmail.messages
  id: MSG-06867052
  at: "2026-01-17T11:21:30-06:00"
- table: phone_messages.messages
  id: SMS-06875689
  text: Booking BK-58615 is cancelled, at no charge.
  at: "2026-01-18T11:21:30-06:00"
- table: gmail.messages
  id: MSG-06893933
  at: "2026-01-20T14:01:54-06:00"
- table: finance.transactions
  id: txn_06937358
  at: "2026-01-25T14:39:48-06:00"
- table: phone_expenses.transactions
  id: EXP-06833213
  text: Walk-in, Rowing
  at: "2026-01-13T13:22:07-06:00"
- table: gmail.messages
  id: MSG-06860576
  at: "2026-01-16T17:22:06-06:00"
- table: phone_messages.messages
  id: SMS-06895137
  text: Booking BK-39801 has been moved to Thursday, January 22. The
  at: "2026-01-20T17:22:06-06:00"
- table: gmail.messages
  id: MSG-06833566
  at: "2026-01-13T14:20:24-06:00"
- table: claw_slack.messages
  id: SLKM-06859838
  at: "2026-01-16T15:19:08-06:00"
- table: gmail.messages
  id: MSG-06921242
  at: "2026-01-23T17:53:19-06:00"
- table: finance.transactions
  id: txn_06953097
  at: "2026-01-27T10:22:54-06:00"
- table: phone_dialer.calls
  id: CALL-06963891
  text: Hello, this is Elmbury Fitness. We charged you a no-show fee
  at: "2026-01-28T16:21:40-06:00"
- table: gmail.messages
  id: MSG-06842565
  at: "2026-01-14T15:20:49-06:00"
- table: sheet.workbooks
  id: WB-06885676
  at: "2026-01-19T15:05:12-06:00"
reference:
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: phone_tap
  with: {label: Previous month}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: phone_tap
  with: {label: Previous month}
- call: gmail_list_messages
  with: {query: Elmbury Fitness}
- call: gmail_get_message
  with: {message_id: MSG-06608664}
- call: gmail_get_message
  with: {message_id: MSG-06823890}
- call: gmail_get_message
  with: {message_id: MSG-06954904}
- call: gmail_get_message
  with: {message_id: MSG-06867052}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-58615}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: gmail_get_message
  with: {message_id: MSG-06893933}
- call: finance_list_transactions
  with: {query: Elmbury Fitness}
- call: phone_open_app
  with: {app: Expenses}
- call: phone_type
  with: {label: Search, text: Elmbury Fitness}
- call: phone_tap
  with: {x: 360, y: 766}
- call: gmail_get_message
  with: {message_id: MSG-06860576}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-39801}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: gmail_get_message
  with: {message_id: MSG-06833566}
- call: claw_slack_search_messages
  with: {query: Elmbury Fitness}
- call: gmail_get_message
  with: {message_id: MSG-06921242}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Elmbury Fitness}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: gmail_get_message
  with: {message_id: MSG-06842565}
- call: sheet_list_workbooks
  with: {query: Elmbury Fitness}
- call: sheet_open
  with: {workbook_id: WB-06885676}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: phone_tap
  with: {label: Previous month}
- call: phone_tap
  with: {label: Jan 29}
- call: phone_type
  with:
    text: "65"
    clear: true
  derived_from: [MSG-06608664]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: phone_tap
  with: {label: Previous month}
- call: phone_tap
  with: {label: Jan 13}
- call: phone_type
  with:
    text: "50"
    clear: true
  derived_from: [MSG-06608664]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: phone_tap
  with: {label: Previous month}
- call: phone_tap
  with: {label: Jan 22}
- call: phone_type
  with:
    text: "55"
    clear: true
  derived_from: [MSG-06608664]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: phone_tap
  with: {label: Previous month}
- call: phone_tap
  with: {label: Jan 27}
- call: phone_type
  with:
    text: "55"
    clear: true
  derived_from: [MSG-06608664]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: phone_tap
  with: {label: Previous month}
- call: phone_tap
  with: {label: Jan 17}
- call: phone_type
  with:
    text: "40"
    clear: true
  derived_from: [MSG-06608664]
- call: phone_tap
  with: {label: OK}
- answer: {minutes: 370}
  derived_from: [MSG-06608664]
wrong:
  logs the cancelled class:
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 29}
  - call: phone_type
    with:
      text: "65"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 13}
  - call: phone_type
    with:
      text: "50"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 22}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 27}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 17}
  - call: phone_type
    with:
      text: "40"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 19}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 425}
    derived_from: [MSG-06608664]
  logs the no-show class:
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 29}
  - call: phone_type
    with:
      text: "65"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 13}
  - call: phone_type
    with:
      text: "50"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 22}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 27}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 17}
  - call: phone_type
    with:
      text: "40"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Elmbury Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Jan 25}
  - call: phone_type
    with:
      text: "65"
      clear: true
    derived_from: [MSG-06608664]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 435}
    derived_from: [MSG-06608664]
world:
  base: "../../worlds/lorna-farm-coop-manager/phone.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-06608664
        duration_seconds: 22
        time: "2025-12-18T14:04:21-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06833566
        duration_seconds: 27
        time: "2026-01-13T15:05:24-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06842565
        duration_seconds: 16
        time: "2026-01-14T15:40:49-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06859838
        duration_seconds: 15
        time: "2026-01-16T15:20:06-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06860576
        duration_seconds: 88
        time: "2026-01-16T17:40:06-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06867052
        duration_seconds: 105
        time: "2026-01-17T11:33:30-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06885676
        duration_seconds: 28
        time: "2026-01-19T15:05:12-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06893933
        duration_seconds: 28
        time: "2026-01-20T14:18:54-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06921242
        duration_seconds: 448
        time: "2026-01-23T18:27:19-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06954904
        duration_seconds: 31
        time: "2026-01-27T15:49:51-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06859838
        channel_id: SLKC-05812610
        sender: Kwame Ainsworth
        text: Thanks for letting me go in your place at Elmbury Fitness on Thursday, January 15. I can hardly walk.
        timestamp: "2026-01-16T15:19:08-06:00"
    finance:
      transactions:
      - transaction_id: txn_06937358
        date: "2026-01-25"
        amount: 8
        currency: USD
        merchant: Elmbury Fitness
        category: health
        description: No-show fee, booking BK-57940
      - transaction_id: txn_06953097
        date: "2026-01-27"
        amount: 8
        currency: USD
        merchant: Elmbury Fitness
        category: health
        description: No-show fee, booking BK-16608
    gmail:
      messages:
      - message_id: MSG-06608664
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Our classes
        body: Rowing lasts 50 minutes, Pilates 55, and Boxing 60.
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T13:37:21-06:00"
      - message_id: MSG-06823890
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: News from the front desk
        body: From Friday, January 23 on, Rowing runs 15 minutes longer.
        labels: [INBOX]
        is_read: false
        date: "2026-01-12T11:28:01-06:00"
      - message_id: MSG-06833566
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Booking BK-22096
        body: You are booked into Pilates on Thursday, January 15, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T14:20:24-06:00"
      - message_id: MSG-06842565
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Booking BK-26553
        body: You are booked into Boxing on Saturday, January 17, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T15:20:49-06:00"
      - message_id: MSG-06860576
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Booking BK-39801
        body: You are booked into Pilates on Wednesday, January 21, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T17:22:06-06:00"
      - message_id: MSG-06867052
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Booking BK-58615
        body: You are booked into Pilates on Monday, January 19, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-17T11:21:30-06:00"
      - message_id: MSG-06893933
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Booking BK-57940
        body: You are booked into Rowing on Sunday, January 25, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T14:01:54-06:00"
      - message_id: MSG-06921242
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Booking BK-16608
        body: You are booked into Pilates on Tuesday, January 27, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T17:53:19-06:00"
      - message_id: MSG-06954904
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Booking BK-58770
        body: You are booked into Rowing on Thursday, January 29, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T15:23:51-06:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-05943276
        name: Elmbury Fitness
        phone: "612-555-0126"
        email: hello@elmbury.example
        company: Elmbury Fitness
    phone_dialer:
      calls:
      - call_id: CALL-06963891
        phone_number: "612-555-0126"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, this is Elmbury Fitness. We charged you a no-show fee for BK-16608, but the coach says you were
          there for the whole class. Sorry. We will refund it.
        is_read: true
        timestamp: "2026-01-28T16:21:40-06:00"
    phone_expenses:
      transactions:
      - transaction_id: EXP-06833213
        amount: 17
        payee: Elmbury Fitness
        date: "2026-01-13"
        category: Health
        account: Cash
        comment: Walk-in, Rowing
      - transaction_id: EXP-06921070
        amount: 10.98
        payee: Elmbury Fitness
        date: "2026-01-23"
        category: Health
        account: Cash
        comment: Towel and a bottle, no class
    phone_habits:
      completions:
      - completion_id: CHK-06709963
        habit_id: HAB-06608669
        date: "2025-12-30"
        value: 60
      - completion_id: CHK-06744525
        habit_id: HAB-06608669
        date: "2026-01-03"
        value: 60
      - completion_id: CHK-06787722
        habit_id: HAB-06608669
        date: "2026-01-08"
        value: 50
      - completion_id: CHK-06822283
        habit_id: HAB-06608669
        date: "2026-01-12"
        value: 55
      habits:
      - {habit_id: HAB-06608669, name: Elmbury Fitness, unit: minutes, description: 'Minutes that I spent in class. Bookings
          come by mail, and changes by text. A missed class costs a fee, which shows in finance. Walk-ins I pay in cash and
          put in Expenses.'}
    phone_messages:
      messages:
      - message_id: SMS-06875689
        phone_number: Elmbury Fitness
        text: Booking BK-58615 is cancelled, at no charge.
        is_outgoing: false
        is_read: true
        time: "2026-01-18T11:21:30-06:00"
      - message_id: SMS-06895137
        phone_number: Elmbury Fitness
        text: Booking BK-39801 has been moved to Thursday, January 22. The class is the same.
        is_outgoing: false
        is_read: true
        time: "2026-01-20T17:22:06-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06885674
        workbook_id: WB-06885676
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-19 15:05"
        B2: Word with Keith Lundgren
        C2: I had to leave my class at Elmbury Fitness on Saturday, January 17 20 minutes before the end.
      workbooks:
      - workbook_id: WB-06885676
        name: Call log, January 19
        owner: Lorna Hedstrom
        last_modified: "2026-01-19T15:05:12-06:00"
        created_at: "2026-01-19T15:05:12-06:00"
