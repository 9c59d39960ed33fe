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
    habit_id: HAB-06608668
    date: "2026-01-13"
    value: 50
- name: The class of 2026-01-17 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06608668
    date: "2026-01-17"
    value: 30
- name: The class of 2026-01-22 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06608668
    date: "2026-01-22"
    value: 60
- name: The class of 2026-01-27 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06608668
    date: "2026-01-27"
    value: 65
- name: The class of 2026-01-29 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-06608668
    date: "2026-01-29"
    value: 65
- {name: The total is right, answer: minutes, is: 375}
evidence:
- table: phone_habits.habits
  id: HAB-06608668
  text: Minutes that I spent in class. Bookings come by mail, and ch
  at: "2025-12-18T13:37:21-06:00"
- table: gmail.messages
  id: MSG-06608665
  at: "2025-12-18T13:37:21-06:00"
- table: gmail.messages
  id: MSG-06823891
  at: "2026-01-12T11:28:01-06:00"
- table: gmail.messages
  id: MSG-06953720
  at: "2026-01-27T12:06:23-06:00"
- table: gmail.messages
  id: MSG-06851064
  at: "2026-01-15T14:56:59-06:00"
- table: phone_messages.messages
  id: SMS-06876981
  text: Booking BK-40980 is cancelled, at no charge.
  at: "2026-01-18T14:56:59-06:00"
- table: gmail.messages
  id: MSG-06885310
  at: "2026-01-19T14:04:31-06:00"
- table: finance.transactions
  id: txn_06936950
  at: "2026-01-25T13:31:30-06:00"
- table: phone_expenses.transactions
  id: EXP-06834418
  text: Walk-in, Rowing
  at: "2026-01-13T16:43:04-06:00"
- table: gmail.messages
  id: MSG-06869265
  at: "2026-01-17T17:30:30-06:00"
- table: phone_messages.messages
  id: SMS-06895184
  text: Booking BK-14304 has been moved to Thursday, January 22. The
  at: "2026-01-20T17:30:30-06:00"
- table: gmail.messages
  id: MSG-06834230
  at: "2026-01-13T16:11:23-06:00"
- table: claw_slack.messages
  id: SLKM-06859787
  at: "2026-01-16T15:10:48-06:00"
- table: gmail.messages
  id: MSG-06919546
  at: "2026-01-23T13:10:45-06:00"
- table: finance.transactions
  id: txn_06955801
  at: "2026-01-27T17:53:19-06:00"
- table: phone_dialer.calls
  id: CALL-06964377
  text: Hello, this is Elmbury Fitness. We charged you a no-show fee
  at: "2026-01-28T17:42:52-06:00"
- table: gmail.messages
  id: MSG-06816679
  at: "2026-01-11T15:25:47-06:00"
- table: meeting.meetings
  id: MTG-06885371
  at: "2026-01-19T14:15:00-06:00"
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
  with: {message_id: MSG-06608665}
- call: gmail_get_message
  with: {message_id: MSG-06823891}
- call: gmail_get_message
  with: {message_id: MSG-06953720}
- call: gmail_get_message
  with: {message_id: MSG-06851064}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-40980}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: gmail_get_message
  with: {message_id: MSG-06885310}
- call: finance_list_transactions
  with: {query: Elmbury Fitness}
- call: phone_open_app
  with: {app: Expenses}
- call: phone_type
  with: {label: Search, text: Elmbury Fitness}
- call: phone_tap
  with: {x: 360, y: 766}
- call: gmail_get_message
  with: {message_id: MSG-06869265}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-14304}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: gmail_get_message
  with: {message_id: MSG-06834230}
- call: claw_slack_search_messages
  with: {query: Elmbury Fitness}
- call: gmail_get_message
  with: {message_id: MSG-06919546}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Elmbury Fitness}
- call: phone_tap
  with: {label: Elmbury Fitness}
- call: gmail_get_message
  with: {message_id: MSG-06816679}
- call: meeting_list
  with: {query: Elmbury Fitness}
- call: meeting_get
  with: {meeting_id: MTG-06885371}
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
  derived_from: [MSG-06608665]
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
  derived_from: [MSG-06608665]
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
    text: "60"
    clear: true
  derived_from: [MSG-06608665]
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
    text: "65"
    clear: true
  derived_from: [MSG-06608665]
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
    text: "30"
    clear: true
  derived_from: [MSG-06608665]
- call: phone_tap
  with: {label: OK}
- answer: {minutes: 375}
  derived_from: [MSG-06608665]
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
    derived_from: [MSG-06608665]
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
    derived_from: [MSG-06608665]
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
      text: "60"
      clear: true
    derived_from: [MSG-06608665]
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
      text: "65"
      clear: true
    derived_from: [MSG-06608665]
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
      text: "30"
      clear: true
    derived_from: [MSG-06608665]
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
      text: "50"
      clear: true
    derived_from: [MSG-06608665]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 425}
    derived_from: [MSG-06608665]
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
    derived_from: [MSG-06608665]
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
    derived_from: [MSG-06608665]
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
      text: "60"
      clear: true
    derived_from: [MSG-06608665]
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
      text: "65"
      clear: true
    derived_from: [MSG-06608665]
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
      text: "30"
      clear: true
    derived_from: [MSG-06608665]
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
    derived_from: [MSG-06608665]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 440}
    derived_from: [MSG-06608665]
world:
  base: "../../worlds/lorna-farm-coop-manager/phone.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-06608665
        duration_seconds: 29
        time: "2025-12-18T14:04:21-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06816679
        duration_seconds: 11
        time: "2026-01-11T16:07:47-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06834230
        duration_seconds: 33
        time: "2026-01-13T16:15:23-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06851064
        duration_seconds: 35
        time: "2026-01-15T15:05:59-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06869265
        duration_seconds: 36
        time: "2026-01-17T17:44:30-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06885371
        duration_seconds: 740
        time: "2026-01-19T14:15:00-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06885310
        duration_seconds: 63
        time: "2026-01-19T14:33:31-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06919546
        duration_seconds: 36
        time: "2026-01-23T13:26:45-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06953720
        duration_seconds: 18
        time: "2026-01-27T12:32:23-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06859787
        channel_id: SLKC-05148176
        sender: Kwame Ainsworth
        text: Thanks for letting me go in your place at Elmbury Fitness on Thursday, January 15. I can hardly walk.
        timestamp: "2026-01-16T15:10:48-06:00"
    finance:
      transactions:
      - transaction_id: txn_06936950
        date: "2026-01-25"
        amount: 8
        currency: USD
        merchant: Elmbury Fitness
        category: health
        description: No-show fee, booking BK-11049
      - transaction_id: txn_06955801
        date: "2026-01-27"
        amount: 8
        currency: USD
        merchant: Elmbury Fitness
        category: health
        description: No-show fee, booking BK-30760
    gmail:
      messages:
      - message_id: MSG-06608665
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our classes
        body: Rowing lasts 50 minutes, Pilates 55, and Boxing 60.
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T13:37:21-06:00"
      - message_id: MSG-06816679
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Booking BK-65190
        body: You are booked into Rowing on Saturday, January 17, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-11T15:25:47-06:00"
      - message_id: MSG-06823891
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: News from the front desk
        body: From Friday, January 23 on, Rowing runs 15 minutes longer.
        labels: [INBOX]
        is_read: false
        date: "2026-01-12T11:28:01-06:00"
      - message_id: MSG-06834230
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Booking BK-98472
        body: You are booked into Boxing on Thursday, January 15, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T16:11:23-06:00"
      - message_id: MSG-06851064
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Booking BK-40980
        body: You are booked into Rowing on Monday, January 19, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T14:56:59-06:00"
      - message_id: MSG-06869265
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Booking BK-14304
        body: You are booked into Boxing on Wednesday, January 21, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-17T17:30:30-06:00"
      - message_id: MSG-06885310
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Booking BK-11049
        body: You are booked into Rowing on Sunday, January 25, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T14:04:31-06:00"
      - message_id: MSG-06919546
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Booking BK-30760
        body: You are booked into Rowing on Tuesday, January 27, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T13:10:45-06:00"
      - message_id: MSG-06953720
        from: Elmbury Fitness <hello@elmbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Booking BK-84972
        body: You are booked into Rowing on Thursday, January 29, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T12:06:23-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-06885371
        topic: Call with Nadia Orozco
        agenda: ""
        host: nadia.orozco@postbox.example
        start_time: "2026-01-19T14:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/161088552
        status: ended
        participants:
        - {email: nadia.orozco@postbox.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-19T14:15:00-06:00"
        updated_at: "2026-01-19T14:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-06885371-1
          url: https://meet.example/recordings/REC-MTG-06885371-1
          created_at: "2026-01-19T14:30:00-06:00"
          duration_minutes: 12
          summary: I had to leave my class at Elmbury Fitness on Saturday, January 17 20 minutes before the end.
    phone_contacts:
      contacts:
      - contact_id: GCON-01406273
        name: Elmbury Fitness
        phone: "617-555-0175"
        email: hello@elmbury.example
        company: Elmbury Fitness
    phone_dialer:
      calls:
      - call_id: CALL-06964377
        phone_number: "617-555-0175"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, this is Elmbury Fitness. We charged you a no-show fee for BK-30760, but the coach says you were
          there for the whole class. Sorry. We will refund it.
        is_read: true
        timestamp: "2026-01-28T17:42:52-06:00"
    phone_expenses:
      transactions:
      - transaction_id: EXP-06834418
        amount: 16
        payee: Elmbury Fitness
        date: "2026-01-13"
        category: Health
        account: Cash
        comment: Walk-in, Rowing
      - transaction_id: EXP-06921071
        amount: 10.98
        payee: Elmbury Fitness
        date: "2026-01-23"
        category: Health
        account: Cash
        comment: Towel and a bottle, no class
    phone_habits:
      completions:
      - completion_id: CHK-06709963
        habit_id: HAB-06608668
        date: "2025-12-30"
        value: 60
      - completion_id: CHK-06744525
        habit_id: HAB-06608668
        date: "2026-01-03"
        value: 60
      - completion_id: CHK-06787722
        habit_id: HAB-06608668
        date: "2026-01-08"
        value: 50
      - completion_id: CHK-06822285
        habit_id: HAB-06608668
        date: "2026-01-12"
        value: 55
      habits:
      - {habit_id: HAB-06608668, name: Elmbury Fitness, unit: minutes, description: 'Minutes that I spent in class. Bookings
          come by mail, and changes by text. A missed class costs a fee, which shows in finance. Walk-ins I pay in cash and
          put in Expenses.'}
    phone_messages:
      messages:
      - message_id: SMS-06876981
        phone_number: Elmbury Fitness
        text: Booking BK-40980 is cancelled, at no charge.
        is_outgoing: false
        is_read: true
        time: "2026-01-18T14:56:59-06:00"
      - message_id: SMS-06895184
        phone_number: Elmbury Fitness
        text: Booking BK-14304 has been moved to Thursday, January 22. The class is the same.
        is_outgoing: false
        is_read: true
        time: "2026-01-20T17:30:30-06:00"
