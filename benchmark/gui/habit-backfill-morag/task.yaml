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
- name: The class of 2026-01-01 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06495134
    date: "2026-01-01"
    value: 45
- name: The class of 2026-01-02 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06495134
    date: "2026-01-02"
    value: 20
- name: The class of 2026-01-04 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06495134
    date: "2026-01-04"
    value: 55
- name: The class of 2026-01-08 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06495134
    date: "2026-01-08"
    value: 55
- name: The class of 2026-01-16 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06495134
    date: "2026-01-16"
    value: 55
- {name: The total is right, answer: minutes, is: 330}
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
  id: MSG-06830836
  at: "2026-01-13T12:45:59+00:00"
- table: gmail.messages
  id: MSG-06796357
  at: "2026-01-09T12:58:59+00:00"
- table: phone_messages.messages
  id: SMS-06813634
  text: Booking BK-25005 is cancelled, at no charge.
  at: "2026-01-11T12:58:59+00:00"
- table: gmail.messages
  id: MSG-06763043
  at: "2026-01-05T16:26:20+00:00"
- table: finance.transactions
  id: txn_06805161
  at: "2026-01-10T13:26:20+00:00"
- table: phone_expenses.transactions
  id: EXP-06786551
  text: Walk-in, Circuits
  at: "2026-01-08T09:45:05+00:00"
- table: gmail.messages
  id: MSG-06702104
  at: "2025-12-29T15:10:13+00:00"
- table: phone_messages.messages
  id: SMS-06710744
  text: Booking BK-78146 has been moved to Thursday 1 January. The c
  at: "2025-12-30T15:10:13+00:00"
- table: gmail.messages
  id: MSG-06717786
  at: "2025-12-31T10:44:21+00:00"
- table: claw_slack.messages
  id: SLKM-06779494
  at: "2026-01-07T14:08:48+00:00"
- table: gmail.messages
  id: MSG-06700421
  at: "2025-12-29T10:30:15+00:00"
- table: finance.transactions
  id: txn_06754807
  at: "2026-01-04T17:33:52+00:00"
- table: phone_dialer.calls
  id: CALL-06762992
  text: Hello, this is Mallowcombe Studio. We charged you a no-show
  at: "2026-01-05T16:18:35+00:00"
- table: gmail.messages
  id: MSG-06692594
  at: "2025-12-28T12:45:36+00:00"
- table: todo.tasks
  id: todo_06762160
  at: "2026-01-05T13:59:45+00:00"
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
  with: {message_id: MSG-06830836}
- call: gmail_get_message
  with: {message_id: MSG-06796357}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-25005}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: gmail_get_message
  with: {message_id: MSG-06763043}
- call: finance_list_transactions
  with: {query: Mallowcombe Studio}
- call: phone_open_app
  with: {app: Expenses}
- call: phone_type
  with: {label: Search, text: Mallowcombe Studio}
- call: phone_tap
  with: {x: 360, y: 766}
- call: gmail_get_message
  with: {message_id: MSG-06702104}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-78146}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: gmail_get_message
  with: {message_id: MSG-06717786}
- call: claw_slack_search_messages
  with: {query: Mallowcombe Studio}
- call: gmail_get_message
  with: {message_id: MSG-06700421}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Mallowcombe Studio}
- call: phone_tap
  with: {label: Mallowcombe Studio}
- call: gmail_get_message
  with: {message_id: MSG-06692594}
- call: todo_list_tasks
  with: {query: Mallowcombe Studio}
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
  with: {label: Jan 8}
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
  with: {label: Jan 1}
- call: phone_type
  with:
    text: "45"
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
  with: {label: Jan 2}
- call: phone_type
  with:
    text: "20"
    clear: true
  derived_from: [MSG-06495139]
- call: phone_tap
  with: {label: OK}
- answer: {minutes: 330}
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
    with: {label: Jan 8}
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
    with: {label: Jan 1}
  - call: phone_type
    with:
      text: "45"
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
    with: {label: Jan 2}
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
    with: {label: Jan 12}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 385}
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
    with: {label: Jan 8}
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
    with: {label: Jan 1}
  - call: phone_type
    with:
      text: "45"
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
    with: {label: Jan 2}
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
      text: "45"
      clear: true
    derived_from: [MSG-06495139]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 375}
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
        time: "2025-12-05T16:26:41+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06692594
        duration_seconds: 17
        time: "2025-12-28T13:18:36+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06709237
        duration_seconds: 22
        time: "2025-12-30T11:04:22+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06717786
        duration_seconds: 12
        time: "2025-12-31T11:11:21+00:00"
      - service: todo
        action: complete_task
        reference: todo_06762160
        duration_seconds: 59
        time: "2026-01-05T13:59:45+00:00"
      - service: todo
        action: create_task
        reference: todo_06762160
        duration_seconds: 66
        time: "2026-01-05T13:59:45+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06763043
        duration_seconds: 19
        time: "2026-01-05T16:54:20+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06779494
        duration_seconds: 22
        time: "2026-01-07T14:09:39+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06779494
        channel_id: SLKC-04187853
        sender: Judith Ainsworth
        text: Thanks for letting me go in your place at Mallowcombe Studio on Tuesday 6 January. I can hardly walk.
        timestamp: "2026-01-07T14:08:48+00:00"
    finance:
      transactions:
      - transaction_id: txn_06754807
        date: "2026-01-04"
        amount: 8
        currency: GBP
        merchant: Mallowcombe Studio
        category: health
        description: No-show fee, booking BK-18501
      - transaction_id: txn_06805161
        date: "2026-01-10"
        amount: 8
        currency: GBP
        merchant: Mallowcombe Studio
        category: health
        description: No-show fee, booking BK-91584
    gmail:
      messages:
      - message_id: MSG-06495139
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our classes
        body: Pilates lasts 40 minutes, Spin 45, and Circuits 55.
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T16:15:41+00:00"
      - message_id: MSG-06692594
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-88086
        body: You are booked into Pilates on Friday 2 January, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2025-12-28T12:45:36+00:00"
      - message_id: MSG-06700421
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-18501
        body: You are booked into Circuits on Sunday 4 January, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2025-12-29T10:30:15+00:00"
      - message_id: MSG-06702104
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-78146
        body: You are booked into Spin on Wednesday 31 December, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2025-12-29T15:10:13+00:00"
      - message_id: MSG-06709237
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: News from the front desk
        body: From Saturday 10 January on, Pilates runs 15 minutes longer.
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T10:59:22+00:00"
      - message_id: MSG-06717786
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-15156
        body: You are booked into Spin on Tuesday 6 January, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2025-12-31T10:44:21+00:00"
      - message_id: MSG-06763043
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-91584
        body: You are booked into Spin on Saturday 10 January, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T16:26:20+00:00"
      - message_id: MSG-06796357
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-25005
        body: You are booked into Pilates on Monday 12 January, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-01-09T12:58:59+00:00"
      - message_id: MSG-06830836
        from: Mallowcombe Studio <hello@mallowcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-45999
        body: You are booked into Pilates on Friday 16 January, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-01-13T12:45:59+00:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-05259072
        name: Mallowcombe Studio
        phone: "07700 900874"
        email: hello@mallowcombe.example
        company: Mallowcombe Studio
    phone_dialer:
      calls:
      - call_id: CALL-06762992
        phone_number: "07700 900874"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, this is Mallowcombe Studio. We charged you a no-show fee for BK-18501, but the coach says you were
          there for the whole class. Sorry. We will refund it.
        is_read: true
        timestamp: "2026-01-05T16:18:35+00:00"
    phone_expenses:
      transactions:
      - transaction_id: EXP-06786551
        amount: 12
        payee: Mallowcombe Studio
        date: "2026-01-08"
        category: Health
        account: Cash
        comment: Walk-in, Circuits
      - transaction_id: EXP-06839118
        amount: 12.28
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
        value: 45
      - completion_id: CHK-06630044
        habit_id: HAB-06495134
        date: "2025-12-21"
        value: 45
      - completion_id: CHK-06673243
        habit_id: HAB-06495134
        date: "2025-12-26"
        value: 55
      - completion_id: CHK-06707804
        habit_id: HAB-06495134
        date: "2025-12-30"
        value: 45
      habits:
      - {habit_id: HAB-06495134, name: Mallowcombe Studio, unit: minutes, description: 'Minutes that I spent in class. Bookings
          come by mail, and changes by text. A missed class costs a fee, which shows in finance. Walk-ins I pay in cash and
          put in Expenses.'}
    phone_messages:
      messages:
      - message_id: SMS-06710744
        phone_number: Mallowcombe Studio
        text: Booking BK-78146 has been moved to Thursday 1 January. The class is the same.
        is_outgoing: false
        is_read: true
        time: "2025-12-30T15:10:13+00:00"
      - message_id: SMS-06813634
        phone_number: Mallowcombe Studio
        text: Booking BK-25005 is cancelled, at no charge.
        is_outgoing: false
        is_read: true
        time: "2026-01-11T12:58:59+00:00"
    todo:
      tasks:
      - task_id: todo_06762160
        title: Chat with Hassan Prescott
        description: I had to leave my class at Mallowcombe Studio on Friday 2 January 20 minutes before the end.
        due_date: "2026-01-05"
        status: completed
        priority: low
        created_at: "2026-01-05T13:59:45+00:00"
