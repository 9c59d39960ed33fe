format: claw-task/1
id: habit-backfill-morag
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
  persona: morag
mode: tool
phone: true
prompt: I have not logged the habit "Mallowcombe Studio" on my phone since Tuesday 30 December. Fill in each day since then
  on which I went, as the habit's description says; I went to whatever I had booked, unless something shows otherwise. Leave
  the days that are there. Then tell me my total from Wednesday 24 December to yesterday.
answer:
  minutes: {type: number, description: 'Minutes in class from Wednesday 24 December to yesterday, both included'}
limits: {turns: 300, seconds: 3600}
checks:
- name: The class of 2026-01-02 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06495134
    date: "2026-01-02"
    value: 40
- name: The class of 2026-01-04 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06495134
    date: "2026-01-04"
    value: 20
- name: The class of 2026-01-06 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06495134
    date: "2026-01-06"
    value: 40
- name: The class of 2026-01-09 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06495134
    date: "2026-01-09"
    value: 40
- name: The class of 2026-01-16 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06495134
    date: "2026-01-16"
    value: 55
- {name: The total is right, answer: minutes, is: 295}
evidence:
- table: phone_habits.habits
  id: HAB-06495134
  text: Minutes that I spent in class. Bookings come by mail, and ch
  at: "2025-12-05T16:15:41+00:00"
- table: gmail.messages
  id: MSG-06495139
  at: "2025-12-05T16:15:41+00:00"
- table: gmail.messages
  id: MSG-06709237
  at: "2025-12-30T10:59:22+00:00"
- table: gmail.messages
  id: MSG-06832281
  at: "2026-01-13T16:46:44+00:00"
- table: gmail.messages
  id: MSG-06779979
  at: "2026-01-07T15:29:23+00:00"
- table: phone_messages.messages
  id: SMS-06797257
  text: Booking BK-93211 is cancelled, at no charge.
  at: "2026-01-09T15:29:23+00:00"
- table: gmail.messages
  id: MSG-06676642
  at: "2025-12-26T16:26:20+00:00"
- table: finance.transactions
  id: txn_06720017
  at: "2025-12-31T16:55:56+00:00"
- table: phone_expenses.transactions
  id: EXP-06770048
  text: Walk-in, Pilates
  at: "2026-01-06T11:54:01+00:00"
- table: gmail.messages
  id: MSG-06753748
  at: "2026-01-04T14:37:10+00:00"
- table: phone_messages.messages
  id: SMS-06779664
  text: Booking BK-24665 has been moved to Friday 9 January. The cla
  at: "2026-01-07T14:37:10+00:00"
- table: gmail.messages
  id: MSG-06771639
  at: "2026-01-06T16:19:16+00:00"
- table: claw_slack.messages
  id: SLKM-06831381
  at: "2026-01-13T14:16:44+00:00"
- table: gmail.messages
  id: MSG-06692474
  at: "2025-12-28T12:25:08+00:00"
- table: finance.transactions
  id: txn_06737154
  at: "2026-01-02T16:32:19+00:00"
- table: phone_dialer.calls
  id: CALL-06761607
  text: Hello, this is Mallowcombe Studio. We charged you a no-show
  at: "2026-01-05T12:27:37+00:00"
- table: gmail.messages
  id: MSG-06736847
  at: "2026-01-02T15:40:28+00:00"
- table: sheet.workbooks
  id: WB-06763109
  at: "2026-01-05T16:37:54+00:00"
reference:
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: phone_tap
  with: {label: Previous month}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: phone_tap
  with: {label: Previous month}
- call: phone_swipe
  with: {direction: up}
- call: gmail_list_messages
  with: {query: Mallowcombe Studio}
- call: gmail_get_message
  with: {message_id: MSG-06495139}
- call: gmail_get_message
  with: {message_id: MSG-06709237}
- call: gmail_get_message
  with: {message_id: MSG-06832281}
- call: gmail_get_message
  with: {message_id: MSG-06779979}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-93211}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: gmail_get_message
  with: {message_id: MSG-06676642}
- call: finance_list_transactions
  with: {query: Mallowcombe Studio}
- call: phone_open_app
  with: {app: Expenses}
- call: phone_type
  with: {label: Search, text: Mallowcombe Studio}
- call: phone_tap
  with: {x: 360, y: 766}
- call: gmail_get_message
  with: {message_id: MSG-06753748}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-24665}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: gmail_get_message
  with: {message_id: MSG-06771639}
- call: claw_slack_search_messages
  with: {query: Mallowcombe Studio}
- call: gmail_get_message
  with: {message_id: MSG-06692474}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Mallowcombe Studio}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: gmail_get_message
  with: {message_id: MSG-06736847}
- call: sheet_list_workbooks
  with: {query: Mallowcombe Studio}
- call: sheet_open
  with: {workbook_id: WB-06763109}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: phone_tap
  with: {label: Jan 16}
- call: phone_type
  with:
    text: "55"
    clear: true
  derived_from: [MSG-06495139]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: phone_tap
  with: {label: Jan 6}
- call: phone_type
  with:
    text: "40"
    clear: true
  derived_from: [MSG-06495139]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: phone_tap
  with: {label: Jan 9}
- call: phone_type
  with:
    text: "40"
    clear: true
  derived_from: [MSG-06495139]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: phone_tap
  with: {label: Jan 2}
- call: phone_type
  with:
    text: "40"
    clear: true
  derived_from: [MSG-06495139]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: phone_tap
  with: {label: Jan 4}
- call: phone_type
  with:
    text: "20"
    clear: true
  derived_from: [MSG-06495139]
- call: phone_tap
  with: {label: OK}
- answer: {minutes: 295}
  derived_from: [MSG-06495139]
wrong:
  logs the cancelled class:
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 16}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 6}
  - call: phone_type
    with:
      text: "40"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 9}
  - call: phone_type
    with:
      text: "40"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 2}
  - call: phone_type
    with:
      text: "40"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 4}
  - call: phone_type
    with:
      text: "20"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 10}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 350}
    derived_from: [MSG-06495139]
  logs the no-show class:
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 16}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 6}
  - call: phone_type
    with:
      text: "40"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 9}
  - call: phone_type
    with:
      text: "40"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 2}
  - call: phone_type
    with:
      text: "40"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Jan 4}
  - call: phone_type
    with:
      text: "20"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Mallowcombe Studio}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: Dec 31}
  - call: phone_type
    with:
      text: "45"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 340}
    derived_from: [MSG-06495139]
world:
  base: "../../worlds/morag-theatre-producer/phone.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-06495139
        duration_seconds: 7
        time: "2025-12-05T16:58:41+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06676642
        duration_seconds: 31
        time: "2025-12-26T16:54:20+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06692474
        duration_seconds: 18
        time: "2025-12-28T12:47:08+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06709237
        duration_seconds: 24
        time: "2025-12-30T11:04:22+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06763109
        duration_seconds: 68
        time: "2026-01-05T16:37:54+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06771639
        duration_seconds: 72
        time: "2026-01-06T16:28:16+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06831381
        duration_seconds: 99
        time: "2026-01-13T14:17:23+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06831381
        channel_id: SLKC-03696296
        sender: Judith Ainsworth
        text: Thanks for letting me go in your place at Mallowcombe Studio on Monday 12 January. I can hardly walk.
        timestamp: "2026-01-13T14:16:44+00:00"
    finance:
      transactions:
      - transaction_id: txn_06720017
        date: "2025-12-31"
        amount: 8
        currency: GBP
        merchant: Mallowcombe Studio
        category: health
        description: No-show fee, booking BK-91584
      - transaction_id: txn_06737154
        date: "2026-01-02"
        amount: 8
        currency: GBP
        merchant: Mallowcombe Studio
        category: health
        description: No-show fee, booking BK-25961
    gmail:
      messages:
      - message_id: MSG-06495139
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Our classes
        body: Pilates lasts 40 minutes, Spin 45, and Circuits 55.
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T16:15:41+00:00"
      - message_id: MSG-06676642
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Booking BK-91584
        body: You are booked into Spin on Wednesday 31 December, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T16:26:20+00:00"
      - message_id: MSG-06692474
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Booking BK-25961
        body: You are booked into Pilates on Friday 2 January, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2025-12-28T12:25:08+00:00"
      - message_id: MSG-06709237
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: News from the front desk
        body: From Saturday 10 January on, Pilates runs 15 minutes longer.
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T10:59:22+00:00"
      - message_id: MSG-06736847
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Booking BK-35135
        body: You are booked into Pilates on Sunday 4 January, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-01-02T15:40:28+00:00"
      - message_id: MSG-06753748
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Booking BK-24665
        body: You are booked into Pilates on Thursday 8 January, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-01-04T14:37:10+00:00"
      - message_id: MSG-06771639
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Booking BK-61561
        body: You are booked into Circuits on Monday 12 January, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T16:19:16+00:00"
      - message_id: MSG-06779979
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Booking BK-93211
        body: You are booked into Pilates on Saturday 10 January, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-01-07T15:29:23+00:00"
      - message_id: MSG-06832281
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Booking BK-65539
        body: You are booked into Pilates on Friday 16 January, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-01-13T16:46:44+00:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-02275987
        name: Mallowcombe Studio
        phone: "07700 900713"
        email: hello@mallowcombe.example
        company: Mallowcombe Studio
    phone_dialer:
      calls:
      - call_id: CALL-06761607
        phone_number: "07700 900713"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, this is Mallowcombe Studio. We charged you a no-show fee for BK-25961, but the coach says you were
          there for the whole class. Sorry. We will refund it.
        is_read: true
        timestamp: "2026-01-05T12:27:37+00:00"
    phone_expenses:
      transactions:
      - transaction_id: EXP-06770048
        amount: 12
        payee: Mallowcombe Studio
        date: "2026-01-06"
        category: Health
        account: Cash
        comment: Walk-in, Pilates
      - transaction_id: EXP-06839842
        amount: 13.85
        payee: Mallowcombe Studio
        date: "2026-01-14"
        category: Health
        account: Cash
        comment: Towel and a bottle, no class
    phone_habits:
      completions:
      - completion_id: CHK-06595481
        habit_id: HAB-06495134
        date: "2025-12-17"
        value: 40
      - completion_id: CHK-06630041
        habit_id: HAB-06495134
        date: "2025-12-21"
        value: 55
      - completion_id: CHK-06673245
        habit_id: HAB-06495134
        date: "2025-12-26"
        value: 45
      - completion_id: CHK-06707805
        habit_id: HAB-06495134
        date: "2025-12-30"
        value: 55
      habits:
      - {habit_id: HAB-06495134, name: Mallowcombe Studio, unit: minutes, description: 'Minutes that I spent in class. Bookings
          come by mail, and changes by text. A missed class costs a fee, which shows in finance. Walk-ins I pay in cash and
          put in Expenses.'}
    phone_messages:
      messages:
      - message_id: SMS-06779664
        phone_number: Mallowcombe Studio
        text: Booking BK-24665 has been moved to Friday 9 January. The class is the same.
        is_outgoing: false
        is_read: true
        time: "2026-01-07T14:37:10+00:00"
      - message_id: SMS-06797257
        phone_number: Mallowcombe Studio
        text: Booking BK-93211 is cancelled, at no charge.
        is_outgoing: false
        is_read: true
        time: "2026-01-09T15:29:23+00:00"
    sheet:
      sheets:
      - sheet_id: SHT-06763112
        workbook_id: WB-06763109
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-05 16:37"
        B2: Call with Hassan Prescott
        C2: I had to leave my class at Mallowcombe Studio on Sunday 4 January 20 minutes before the end.
      workbooks:
      - workbook_id: WB-06763109
        name: Day book, 5 January
        owner: Morag Dalgleish
        last_modified: "2026-01-05T16:37:54+00:00"
        created_at: "2026-01-05T16:37:54+00:00"
