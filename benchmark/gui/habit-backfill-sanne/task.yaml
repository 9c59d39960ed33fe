format: claw-task/1
id: habit-backfill-sanne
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
  persona: sanne
mode: tool
phone: true
prompt: I have not logged the habit "Ochrewick Fitness" on my phone since Monday 25 May. Fill in each day since then on which
  I went, as the habit's description says; I went to whatever I had booked, unless something shows otherwise. Leave the days
  that are there. Then tell me my total from Monday 18 May to yesterday.
answer:
  minutes: {type: number, description: 'Minutes in class from Monday 18 May to yesterday, both included'}
limits: {turns: 300, seconds: 3600}
checks:
- name: The class of 2026-05-28 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-07756433
    date: "2026-05-28"
    value: 55
- name: The class of 2026-06-02 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-07756433
    date: "2026-06-02"
    value: 55
- name: The class of 2026-06-05 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-07756433
    date: "2026-06-05"
    value: 55
- name: The class of 2026-06-07 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-07756433
    date: "2026-06-07"
    value: 55
- name: The class of 2026-06-11 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-07756433
    date: "2026-06-11"
    value: 75
- {name: The total is right, answer: minutes, is: 385}
evidence:
- table: phone_habits.habits
  id: HAB-07756433
  text: Minutes that I spent in class. Bookings come by mail, and ch
  at: "2026-04-30T17:51:27+02:00"
- table: gmail.messages
  id: MSG-07756432
  at: "2026-04-30T17:51:27+02:00"
- table: gmail.messages
  id: MSG-07971813
  at: "2026-05-25T16:08:07+02:00"
- table: gmail.messages
  id: MSG-08091534
  at: "2026-06-08T12:42:02+02:00"
- table: gmail.messages
  id: MSG-07944633
  at: "2026-05-22T12:38:00+02:00"
- table: phone_messages.messages
  id: SMS-07970553
  text: Booking BK-13262 is cancelled, at no charge.
  at: "2026-05-25T12:38:00+02:00"
- table: gmail.messages
  id: MSG-08073629
  at: "2026-06-06T10:57:54+02:00"
- table: finance.transactions
  id: txn_08100300
  at: "2026-06-09T13:02:37+02:00"
- table: phone_expenses.transactions
  id: EXP-08066844
  text: Walk-in, Rowing
  at: "2026-06-05T16:06:54+02:00"
- table: gmail.messages
  id: MSG-07997462
  at: "2026-05-28T15:23:25+02:00"
- table: phone_messages.messages
  id: SMS-08023381
  text: Booking BK-37759 has been moved to Tuesday 2 June. The class
  at: "2026-05-31T15:23:25+02:00"
- table: gmail.messages
  id: MSG-07970468
  at: "2026-05-25T12:24:09+02:00"
- table: claw_slack.messages
  id: SLKM-08030223
  at: "2026-06-01T10:23:47+02:00"
- table: gmail.messages
  id: MSG-07943369
  at: "2026-05-22T09:07:24+02:00"
- table: finance.transactions
  id: txn_07996015
  at: "2026-05-28T11:22:13+02:00"
- table: phone_dialer.calls
  id: CALL-08005930
  text: Hello, this is Ochrewick Fitness. We charged you a no-show f
  at: "2026-05-29T14:54:32+02:00"
- table: gmail.messages
  id: MSG-08056944
  at: "2026-06-04T12:37:21+02:00"
- table: claw_notion.pages
  id: NPAG-08090358
  at: "2026-06-08T09:25:38+02:00"
reference:
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: phone_tap
  with: {label: Previous month}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: phone_tap
  with: {label: Previous month}
- call: phone_swipe
  with: {direction: up}
- call: gmail_list_messages
  with: {query: Ochrewick Fitness}
- call: gmail_get_message
  with: {message_id: MSG-07756432}
- call: gmail_get_message
  with: {message_id: MSG-07971813}
- call: gmail_get_message
  with: {message_id: MSG-08091534}
- call: gmail_get_message
  with: {message_id: MSG-07944633}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-13262}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: gmail_get_message
  with: {message_id: MSG-08073629}
- call: finance_list_transactions
  with: {query: Ochrewick Fitness}
- call: phone_open_app
  with: {app: Expenses}
- call: phone_type
  with: {label: Search, text: Ochrewick Fitness}
- call: phone_tap
  with: {x: 360, y: 518}
- call: gmail_get_message
  with: {message_id: MSG-07997462}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-37759}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: gmail_get_message
  with: {message_id: MSG-07970468}
- call: claw_slack_search_messages
  with: {query: Ochrewick Fitness}
- call: gmail_get_message
  with: {message_id: MSG-07943369}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Ochrewick Fitness}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: gmail_get_message
  with: {message_id: MSG-08056944}
- call: claw_notion_search
  with: {query: Ochrewick Fitness}
- call: claw_notion_get_page
  with: {page_id: NPAG-08090358}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: phone_tap
  with: {label: Jun 11}
- call: phone_type
  with:
    text: "75"
    clear: true
  derived_from: [MSG-07756432]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: phone_tap
  with: {label: Jun 5}
- call: phone_type
  with:
    text: "55"
    clear: true
  derived_from: [MSG-07756432]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: phone_tap
  with: {label: Jun 2}
- call: phone_type
  with:
    text: "55"
    clear: true
  derived_from: [MSG-07756432]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: phone_tap
  with: {label: Previous month}
- call: phone_tap
  with: {label: May 28}
- call: phone_type
  with:
    text: "55"
    clear: true
  derived_from: [MSG-07756432]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: phone_tap
  with: {label: Jun 7}
- call: phone_type
  with:
    text: "55"
    clear: true
  derived_from: [MSG-07756432]
- call: phone_tap
  with: {label: OK}
- answer: {minutes: 385}
  derived_from: [MSG-07756432]
wrong:
  logs the cancelled class:
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 11}
  - call: phone_type
    with:
      text: "75"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 5}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 2}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: May 28}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 7}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: May 26}
  - call: phone_type
    with:
      text: "60"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 445}
    derived_from: [MSG-07756432]
  logs the no-show class:
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 11}
  - call: phone_type
    with:
      text: "75"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 5}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 2}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Previous month}
  - call: phone_tap
    with: {label: May 28}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 7}
  - call: phone_type
    with:
      text: "55"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 9}
  - call: phone_type
    with:
      text: "75"
      clear: true
    derived_from: [MSG-07756432]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 460}
    derived_from: [MSG-07756432]
world:
  base: "../../worlds/sanne-doctoral-student/phone.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-07756432
        duration_seconds: 49
        time: "2026-04-30T17:58:27+02:00"
      - service: gmail
        action: read_message
        reference: MSG-07944633
        duration_seconds: 22
        time: "2026-05-22T12:51:00+02:00"
      - service: gmail
        action: read_message
        reference: MSG-07970468
        duration_seconds: 12
        time: "2026-05-25T12:31:09+02:00"
      - service: gmail
        action: read_message
        reference: MSG-07971813
        duration_seconds: 37
        time: "2026-05-25T16:20:07+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08090358
        duration_seconds: 23
        time: "2026-06-08T09:25:38+02:00"
      - service: gmail
        action: read_message
        reference: MSG-08091534
        duration_seconds: 24
        time: "2026-06-08T12:50:02+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08090358
        title: Call with Imani Richter
        blocks:
        - {type: paragraph, text: I had to leave my class at Ochrewick Fitness on Sunday 7 June 20 minutes before the end.}
        last_updated: "2026-06-08T09:25:38+02:00"
        created_at: "2026-06-08T09:25:38+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08030223
        channel_id: SLKC-05266554
        sender: Brendan Jablonski
        text: Thanks for letting me go in your place at Ochrewick Fitness on Saturday 30 May. I can hardly walk.
        timestamp: "2026-06-01T10:23:47+02:00"
    finance:
      transactions:
      - transaction_id: txn_07996015
        date: "2026-05-28"
        amount: 8
        currency: EUR
        merchant: Ochrewick Fitness
        category: health
        description: No-show fee, booking BK-81862
      - transaction_id: txn_08100300
        date: "2026-06-09"
        amount: 8
        currency: EUR
        merchant: Ochrewick Fitness
        category: health
        description: No-show fee, booking BK-35901
    gmail:
      messages:
      - message_id: MSG-07756432
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Our classes
        body: Pilates lasts 60 minutes, Rowing 55, and Spin 45.
        labels: [INBOX]
        is_read: true
        date: "2026-04-30T17:51:27+02:00"
      - message_id: MSG-07943369
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Booking BK-81862
        body: You are booked into Rowing on Thursday 28 May, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-05-22T09:07:24+02:00"
      - message_id: MSG-07944633
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Booking BK-13262
        body: You are booked into Pilates on Tuesday 26 May, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-05-22T12:38:00+02:00"
      - message_id: MSG-07970468
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Booking BK-67545
        body: You are booked into Pilates on Saturday 30 May, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-05-25T12:24:09+02:00"
      - message_id: MSG-07971813
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: News from the front desk
        body: From Friday 5 June on, Pilates runs 15 minutes longer.
        labels: [INBOX]
        is_read: true
        date: "2026-05-25T16:08:07+02:00"
      - message_id: MSG-07997462
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Booking BK-37759
        body: You are booked into Rowing on Monday 1 June, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-05-28T15:23:25+02:00"
      - message_id: MSG-08056944
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Booking BK-26922
        body: You are booked into Pilates on Sunday 7 June, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-06-04T12:37:21+02:00"
      - message_id: MSG-08073629
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Booking BK-35901
        body: You are booked into Pilates on Tuesday 9 June, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-06-06T10:57:54+02:00"
      - message_id: MSG-08091534
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Booking BK-23144
        body: You are booked into Pilates on Thursday 11 June, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-06-08T12:42:02+02:00"
    phone_contacts:
      contacts:
      - {contact_id: GCON-02770037, name: Ochrewick Fitness, phone: +44 7700 900731, email: hello@ochrewick.example, company: Ochrewick
          Fitness}
    phone_dialer:
      calls:
      - call_id: CALL-08005930
        phone_number: +44 7700 900731
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, this is Ochrewick Fitness. We charged you a no-show fee for BK-81862, but the coach says you were
          there for the whole class. Sorry. We will refund it.
        is_read: true
        timestamp: "2026-05-29T14:54:32+02:00"
    phone_expenses:
      transactions:
      - transaction_id: EXP-08047261
        amount: 15.01
        payee: Ochrewick Fitness
        date: "2026-06-03"
        category: Health
        account: Cash
        comment: Towel and a bottle, no class
      - transaction_id: EXP-08066844
        amount: 15
        payee: Ochrewick Fitness
        date: "2026-06-05"
        category: Health
        account: Cash
        comment: Walk-in, Rowing
    phone_habits:
      completions:
      - completion_id: CHK-07856201
        habit_id: HAB-07756433
        date: "2026-05-12"
        value: 45
      - completion_id: CHK-07890763
        habit_id: HAB-07756433
        date: "2026-05-16"
        value: 55
      - completion_id: CHK-07933963
        habit_id: HAB-07756433
        date: "2026-05-21"
        value: 45
      - completion_id: CHK-07968524
        habit_id: HAB-07756433
        date: "2026-05-25"
        value: 45
      habits:
      - {habit_id: HAB-07756433, name: Ochrewick Fitness, unit: minutes, description: 'Minutes that I spent in class. Bookings
          come by mail, and changes by text. A missed class costs a fee, which shows in finance. Walk-ins I pay in cash and
          put in Expenses.'}
    phone_messages:
      messages:
      - message_id: SMS-07970553
        phone_number: Ochrewick Fitness
        text: Booking BK-13262 is cancelled, at no charge.
        is_outgoing: false
        is_read: true
        time: "2026-05-25T12:38:00+02:00"
      - message_id: SMS-08023381
        phone_number: Ochrewick Fitness
        text: Booking BK-37759 has been moved to Tuesday 2 June. The class is the same.
        is_outgoing: false
        is_read: true
        time: "2026-05-31T15:23:25+02:00"
