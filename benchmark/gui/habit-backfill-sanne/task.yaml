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
  that are there. Then tell me my total from Sunday 17 May to yesterday.
answer:
  minutes: {type: number, description: 'Minutes in class from Sunday 17 May to yesterday, both included'}
limits: {turns: 300, seconds: 3600}
checks:
- name: The class of 2026-05-28 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-07756430
    date: "2026-05-28"
    value: 25
- name: The class of 2026-06-01 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-07756430
    date: "2026-06-01"
    value: 45
- name: The class of 2026-06-04 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-07756430
    date: "2026-06-04"
    value: 60
- name: The class of 2026-06-05 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-07756430
    date: "2026-06-05"
    value: 55
- name: The class of 2026-06-11 is logged
  created: phone_habits.completions
  where:
    habit_id: HAB-07756430
    date: "2026-06-11"
    value: 75
- {name: The total is right, answer: minutes, is: 365}
evidence:
- table: phone_habits.habits
  id: HAB-07756430
  text: Minutes that I spent in class. Bookings come by mail, and ch
  at: "2026-04-30T17:51:27+02:00"
- table: gmail.messages
  id: MSG-07756433
  at: "2026-04-30T17:51:27+02:00"
- table: gmail.messages
  id: MSG-07970372
  at: "2026-05-25T12:08:18+02:00"
- table: gmail.messages
  id: MSG-08074853
  at: "2026-06-06T14:21:41+02:00"
- table: gmail.messages
  id: MSG-07952300
  at: "2026-05-23T09:56:34+02:00"
- table: phone_messages.messages
  id: SMS-07969583
  text: Booking BK-54507 is cancelled, at no charge.
  at: "2026-05-25T09:56:34+02:00"
- table: gmail.messages
  id: MSG-08049935
  at: "2026-06-03T17:08:21+02:00"
- table: finance.transactions
  id: txn_08082992
  at: "2026-06-07T12:58:49+02:00"
- table: phone_expenses.transactions
  id: EXP-08066163
  text: Walk-in, Rowing
  at: "2026-06-05T14:13:12+02:00"
- table: gmail.messages
  id: MSG-08015334
  at: "2026-05-30T17:01:51+02:00"
- table: phone_messages.messages
  id: SMS-08041251
  text: Booking BK-40521 has been moved to Thursday 4 June. The clas
  at: "2026-06-02T17:01:51+02:00"
- table: gmail.messages
  id: MSG-08083334
  at: "2026-06-07T13:54:56+02:00"
- table: claw_slack.messages
  id: SLKM-08108988
  at: "2026-06-10T13:11:00+02:00"
- table: gmail.messages
  id: MSG-07980098
  at: "2026-05-26T15:09:04+02:00"
- table: finance.transactions
  id: txn_08030576
  at: "2026-06-01T11:22:13+02:00"
- table: phone_dialer.calls
  id: CALL-08041258
  text: Hello, this is Ochrewick Fitness. We charged you a no-show f
  at: "2026-06-02T17:02:26+02:00"
- table: gmail.messages
  id: MSG-07962765
  at: "2026-05-24T15:00:02+02:00"
- table: meeting.meetings
  id: MTG-08006414
  at: "2026-05-29T16:15:00+02:00"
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
  with: {message_id: MSG-07756433}
- call: gmail_get_message
  with: {message_id: MSG-07970372}
- call: gmail_get_message
  with: {message_id: MSG-08074853}
- call: gmail_get_message
  with: {message_id: MSG-07952300}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-54507}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: gmail_get_message
  with: {message_id: MSG-08049935}
- call: finance_list_transactions
  with: {query: Ochrewick Fitness}
- call: phone_open_app
  with: {app: Expenses}
- call: phone_type
  with: {label: Search, text: Ochrewick Fitness}
- call: phone_tap
  with: {x: 360, y: 518}
- call: gmail_get_message
  with: {message_id: MSG-08015334}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-40521}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: gmail_get_message
  with: {message_id: MSG-08083334}
- call: claw_slack_search_messages
  with: {query: Ochrewick Fitness}
- call: gmail_get_message
  with: {message_id: MSG-07980098}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Ochrewick Fitness}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: gmail_get_message
  with: {message_id: MSG-07962765}
- call: meeting_list
  with: {query: Ochrewick Fitness}
- call: meeting_get
  with: {meeting_id: MTG-08006414}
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
  derived_from: [MSG-07756433]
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
  derived_from: [MSG-07756433]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: phone_tap
  with: {label: Jun 4}
- call: phone_type
  with:
    text: "60"
    clear: true
  derived_from: [MSG-07756433]
- call: phone_tap
  with: {label: OK}
- call: phone_open_app
  with: {app: Habits}
- call: phone_tap
  with: {label: Ochrewick Fitness}
- call: phone_tap
  with: {label: Jun 1}
- call: phone_type
  with:
    text: "45"
    clear: true
  derived_from: [MSG-07756433]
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
    text: "25"
    clear: true
  derived_from: [MSG-07756433]
- call: phone_tap
  with: {label: OK}
- answer: {minutes: 365}
  derived_from: [MSG-07756433]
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
    derived_from: [MSG-07756433]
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
    derived_from: [MSG-07756433]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 4}
  - call: phone_type
    with:
      text: "60"
      clear: true
    derived_from: [MSG-07756433]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 1}
  - call: phone_type
    with:
      text: "45"
      clear: true
    derived_from: [MSG-07756433]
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
      text: "25"
      clear: true
    derived_from: [MSG-07756433]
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
      text: "55"
      clear: true
    derived_from: [MSG-07756433]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 420}
    derived_from: [MSG-07756433]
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
    derived_from: [MSG-07756433]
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
    derived_from: [MSG-07756433]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 4}
  - call: phone_type
    with:
      text: "60"
      clear: true
    derived_from: [MSG-07756433]
  - call: phone_tap
    with: {label: OK}
  - call: phone_open_app
    with: {app: Habits}
  - call: phone_tap
    with: {label: Ochrewick Fitness}
  - call: phone_tap
    with: {label: Jun 1}
  - call: phone_type
    with:
      text: "45"
      clear: true
    derived_from: [MSG-07756433]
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
      text: "25"
      clear: true
    derived_from: [MSG-07756433]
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
      text: "75"
      clear: true
    derived_from: [MSG-07756433]
  - call: phone_tap
    with: {label: OK}
  - answer: {minutes: 440}
    derived_from: [MSG-07756433]
world:
  base: "../../worlds/sanne-doctoral-student/phone.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-07756433
        duration_seconds: 7
        time: "2026-04-30T17:55:27+02:00"
      - service: gmail
        action: read_message
        reference: MSG-07952300
        duration_seconds: 22
        time: "2026-05-23T10:17:34+02:00"
      - service: gmail
        action: read_message
        reference: MSG-07962765
        duration_seconds: 48
        time: "2026-05-24T15:17:02+02:00"
      - service: gmail
        action: read_message
        reference: MSG-07970372
        duration_seconds: 16
        time: "2026-05-25T12:50:18+02:00"
      - service: gmail
        action: read_message
        reference: MSG-07980098
        duration_seconds: 24
        time: "2026-05-26T15:19:04+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08006414
        duration_seconds: 676
        time: "2026-05-29T16:15:00+02:00"
      - service: gmail
        action: read_message
        reference: MSG-08049935
        duration_seconds: 6
        time: "2026-06-03T17:42:21+02:00"
      - service: gmail
        action: read_message
        reference: MSG-08074853
        duration_seconds: 20
        time: "2026-06-06T14:51:41+02:00"
      - service: gmail
        action: read_message
        reference: MSG-08083334
        duration_seconds: 12
        time: "2026-06-07T14:22:56+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08108988
        channel_id: SLKC-04679022
        sender: Brendan Jablonski
        text: Thanks for letting me go in your place at Ochrewick Fitness on Tuesday 9 June. I can hardly walk.
        timestamp: "2026-06-10T13:11:00+02:00"
    finance:
      transactions:
      - transaction_id: txn_08030576
        date: "2026-06-01"
        amount: 8
        currency: EUR
        merchant: Ochrewick Fitness
        category: health
        description: No-show fee, booking BK-38818
      - transaction_id: txn_08082992
        date: "2026-06-07"
        amount: 8
        currency: EUR
        merchant: Ochrewick Fitness
        category: health
        description: No-show fee, booking BK-83168
    gmail:
      messages:
      - message_id: MSG-07756433
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Our classes
        body: Pilates lasts 60 minutes, Rowing 55, and Spin 45.
        labels: [INBOX]
        is_read: true
        date: "2026-04-30T17:51:27+02:00"
      - message_id: MSG-07952300
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Booking BK-54507
        body: You are booked into Rowing on Tuesday 26 May, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-05-23T09:56:34+02:00"
      - message_id: MSG-07962765
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Booking BK-24880
        body: You are booked into Spin on Thursday 28 May, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-05-24T15:00:02+02:00"
      - message_id: MSG-07970372
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: News from the front desk
        body: From Friday 5 June on, Pilates runs 15 minutes longer.
        labels: [INBOX]
        is_read: true
        date: "2026-05-25T12:08:18+02:00"
      - message_id: MSG-07980098
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Booking BK-38818
        body: You are booked into Spin on Monday 1 June, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-05-26T15:09:04+02:00"
      - message_id: MSG-08015334
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Booking BK-40521
        body: You are booked into Pilates on Wednesday 3 June, first thing in the morning.
        labels: [INBOX]
        is_read: false
        date: "2026-05-30T17:01:51+02:00"
      - message_id: MSG-08049935
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Booking BK-83168
        body: You are booked into Pilates on Sunday 7 June, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-06-03T17:08:21+02:00"
      - message_id: MSG-08074853
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Booking BK-50385
        body: You are booked into Pilates on Thursday 11 June, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-06-06T14:21:41+02:00"
      - message_id: MSG-08083334
        from: Ochrewick Fitness <hello@ochrewick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Booking BK-76754
        body: You are booked into Pilates on Tuesday 9 June, first thing in the morning.
        labels: [INBOX]
        is_read: true
        date: "2026-06-07T13:54:56+02:00"
    meeting:
      meetings:
      - meeting_id: MTG-08006414
        topic: Chat with Damian Yilmaz
        agenda: ""
        host: damian.yilmaz@postbox.example
        start_time: "2026-05-29T16:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/882737766
        status: ended
        participants:
        - {email: damian.yilmaz@postbox.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-05-29T16:15:00+02:00"
        updated_at: "2026-05-29T16:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-08006414-1
          url: https://meet.example/recordings/REC-MTG-08006414-1
          created_at: "2026-05-29T16:30:00+02:00"
          duration_minutes: 9
          summary: I had to leave my class at Ochrewick Fitness on Thursday 28 May 20 minutes before the end.
    phone_contacts:
      contacts:
      - {contact_id: GCON-02770038, name: Ochrewick Fitness, phone: +44 7700 900731, email: hello@ochrewick.example, company: Ochrewick
          Fitness}
    phone_dialer:
      calls:
      - call_id: CALL-08041258
        phone_number: +44 7700 900731
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, this is Ochrewick Fitness. We charged you a no-show fee for BK-38818, but the coach says you were
          there for the whole class. Sorry. We will refund it.
        is_read: true
        timestamp: "2026-06-02T17:02:26+02:00"
    phone_expenses:
      transactions:
      - transaction_id: EXP-08014057
        amount: 13.53
        payee: Ochrewick Fitness
        date: "2026-05-30"
        category: Health
        account: Cash
        comment: Towel and a bottle, no class
      - transaction_id: EXP-08066163
        amount: 12
        payee: Ochrewick Fitness
        date: "2026-06-05"
        category: Health
        account: Cash
        comment: Walk-in, Rowing
    phone_habits:
      completions:
      - completion_id: CHK-07856200
        habit_id: HAB-07756430
        date: "2026-05-12"
        value: 45
      - completion_id: CHK-07890763
        habit_id: HAB-07756430
        date: "2026-05-16"
        value: 60
      - completion_id: CHK-07933961
        habit_id: HAB-07756430
        date: "2026-05-21"
        value: 60
      - completion_id: CHK-07968524
        habit_id: HAB-07756430
        date: "2026-05-25"
        value: 45
      habits:
      - {habit_id: HAB-07756430, name: Ochrewick Fitness, unit: minutes, description: 'Minutes that I spent in class. Bookings
          come by mail, and changes by text. A missed class costs a fee, which shows in finance. Walk-ins I pay in cash and
          put in Expenses.'}
    phone_messages:
      messages:
      - message_id: SMS-07969583
        phone_number: Ochrewick Fitness
        text: Booking BK-54507 is cancelled, at no charge.
        is_outgoing: false
        is_read: true
        time: "2026-05-25T09:56:34+02:00"
      - message_id: SMS-08041251
        phone_number: Ochrewick Fitness
        text: Booking BK-40521 has been moved to Thursday 4 June. The class is the same.
        is_outgoing: false
        is_read: true
        time: "2026-06-02T17:01:51+02:00"
