format: claw-task/1
id: who-owes-me-graca
name: Text each friend what they still owe for a trip
language: en
labels:
  scenario: Daily_Life/Personal_Finance
  capabilities: [Math_Computation, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: who_owes_me
  kind: info_aggregation
  difficulty: hard
  persona: graca
mode: tool
phone: true
prompt: 'Work out who still owes me money from the Pebblewood Lodge trip, shares and loans together. Count as paid only what
  really reached me: transfers in my finance records, and cash logged in my phone''s Expenses. Send each person who still
  owes one text with their balance in figures and no other amount. Text nobody else.'
limits: {turns: 300, seconds: 3600}
checks:
- name: Callum Eze is told the right balance
  created: phone_messages.messages
  where:
    phone_number: +44 7700 900332
    text: {contains: 211}
- name: Darius Ulrich is told the right balance
  created: phone_messages.messages
  where:
    phone_number: +44 7700 900679
    text: {contains: 109}
- name: Valentina Mukherjee is told the right balance
  created: phone_messages.messages
  where:
    phone_number: +44 7700 900619
    text: {contains: 199}
evidence:
- table: gmail.sent
  id: sent_05440827
  at: "2025-08-05T16:37:24+01:00"
- table: phone_messages.messages
  id: SMS-05527685
  text: Such a good weekend. Shame that only you, me and Darius Ulri
  at: "2025-08-15T17:53:41+01:00"
- table: finance.transactions
  id: txn_05561478
  at: "2025-08-19T15:46:29+01:00"
- table: finance.transactions
  id: txn_05586559
  at: "2025-08-22T13:25:54+01:00"
- table: finance.transactions
  id: txn_05639569
  at: "2025-08-28T16:41:20+01:00"
- table: phone_messages.messages
  id: SMS-05527686
  text: Sorry I had to leave before the last dinner. I hear the othe
  at: "2025-08-15T17:53:41+01:00"
- table: phone_messages.messages
  id: SMS-05586556
  text: Sent you €70 for the trip just now.
  at: "2025-08-22T13:25:54+01:00"
- table: phone_messages.messages
  id: SMS-05734615
  text: The rest of my share will come from my partner's account, un
  at: "2025-09-08T16:42:34+01:00"
- table: finance.transactions
  id: txn_05750077
  at: "2025-09-10T11:38:53+01:00"
- table: finance.transactions
  id: txn_05586560
  at: "2025-08-22T13:25:54+01:00"
- table: finance.transactions
  id: txn_05734616
  at: "2025-09-08T16:42:34+01:00"
- table: finance.transactions
  id: txn_05561479
  at: "2025-08-19T15:46:29+01:00"
- table: phone_mail.messages
  id: GMSG-05639571
  text: The boat was my birthday present to Darius Ulrich, so put th
  at: "2025-08-28T16:41:20+01:00"
- table: phone_expenses.transactions
  id: EXP-05456117
  text: Pebblewood Lodge trip
  at: "2025-08-07T11:05:37+01:00"
- table: phone_expenses.transactions
  id: EXP-05456115
  text: Pebblewood Lodge trip
  at: "2025-08-07T11:05:37+01:00"
- table: phone_expenses.transactions
  id: EXP-05456118
  text: Pebblewood Lodge trip
  at: "2025-08-07T11:05:37+01:00"
- table: phone_expenses.transactions
  id: EXP-05456113
  text: Lent, Pebblewood Lodge
  at: "2025-08-07T11:05:37+01:00"
- table: phone_expenses.transactions
  id: EXP-05734619
  text: Cash back, Pebblewood Lodge
  at: "2025-09-08T16:42:34+01:00"
reference:
- call: gmail_list_messages
  with: {query: Pebblewood Lodge, folder: sent}
- call: gmail_get_message
  with: {message_id: sent_05440827}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Callum Eze}
- call: phone_tap
  with: {label: Callum Eze}
- call: finance_list_transactions
  with: {query: Callum Eze}
- call: finance_list_transactions
  with: {query: Darius Ulrich}
- call: finance_list_transactions
  with: {query: Niamh Bondarenko}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Valentina Mukherjee}
- call: phone_tap
  with: {label: Valentina Mukherjee}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Niamh Bondarenko}
- call: phone_tap
  with: {label: Niamh Bondarenko}
- call: finance_list_transactions
  with: {query: Teresa Pillai}
- call: finance_list_transactions
  with: {query: Valentina Mukherjee}
- call: finance_list_transactions
  with: {query: TRF-31137}
- call: finance_list_transactions
  with: {query: RES-81377}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Callum Eze}
- call: phone_tap
  with: {label: Callum Eze}
- call: phone_open_app
  with: {app: Expenses}
- call: phone_type
  with: {label: Search, text: Pebblewood Lodge}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: Callum Eze}
  derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
    txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
    'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
      Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
- call: phone_tap
  with: {label: Callum Eze}
- call: phone_type
  with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €211. Thanks!}
  derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
    txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
    'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
      Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: Darius Ulrich}
  derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
    txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
    'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
      Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
- call: phone_tap
  with: {label: Darius Ulrich}
- call: phone_type
  with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €109. Thanks!}
  derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
    txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
    'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
      Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: Valentina Mukherjee}
  derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
    txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
    'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
      Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
- call: phone_tap
  with: {label: Valentina Mukherjee}
- call: phone_type
  with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €199. Thanks!}
  derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
    txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
    'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
      Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
- call: phone_tap
  with: {label: Send}
wrong:
  takes a friend's word for a payment:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Callum Eze}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Callum Eze}
  - call: phone_type
    with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €211. Thanks!}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Darius Ulrich}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Darius Ulrich}
  - call: phone_type
    with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €109. Thanks!}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Valentina Mukherjee}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Valentina Mukherjee}
  - call: phone_type
    with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €129. Thanks!}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Send}
  charges the dinner to one who had left:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Callum Eze}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Callum Eze}
  - call: phone_type
    with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €211. Thanks!}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Darius Ulrich}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Darius Ulrich}
  - call: phone_type
    with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €109. Thanks!}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Valentina Mukherjee}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Valentina Mukherjee}
  - call: phone_type
    with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €219. Thanks!}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Send}
  misses the partner's transfer:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Callum Eze}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Callum Eze}
  - call: phone_type
    with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €211. Thanks!}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Darius Ulrich}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Darius Ulrich}
  - call: phone_type
    with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €109. Thanks!}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Valentina Mukherjee}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Valentina Mukherjee}
  - call: phone_type
    with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €199. Thanks!}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Niamh Bondarenko}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Niamh Bondarenko}
  - call: phone_type
    with: {label: Text message, text: For the Pebblewood Lodge trip you still owe me €109. Thanks!}
    derived_from: [sent_05440827, 'Such a good weekend. Shame that only you, me and Darius Ulri', txn_05561478, txn_05586559,
      txn_05639569, Sorry I had to leave before the last dinner. I hear the othe, Sent you €70 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_05750077, txn_05586560, txn_05734616, txn_05561479,
      'The boat was my birthday present to Darius Ulrich, so put th', Pebblewood Lodge trip, Pebblewood Lodge trip, Pebblewood
        Lodge trip, 'Lent, Pebblewood Lodge', 'Cash back, Pebblewood Lodge']
  - call: phone_tap
    with: {label: Send}
world:
  base: "../../worlds/graca-hotel-manager/phone.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: gmail
        action: send_message
        reference: sent_05440827
        duration_seconds: 127
        time: "2025-08-05T16:37:24+01:00"
    finance:
      transactions:
      - transaction_id: txn_05561478
        date: "2025-08-19"
        amount: -50
        currency: EUR
        merchant: Callum Eze
        category: transfer
        description: 'Transfer received: Pebblewood Lodge trip'
      - transaction_id: txn_05561479
        date: "2025-08-19"
        amount: -65
        currency: EUR
        merchant: Gorseholt Stays
        category: travel
        description: Part refund of RES-81377, no hot water
      - transaction_id: txn_05586559
        date: "2025-08-22"
        amount: -50
        currency: EUR
        merchant: Darius Ulrich
        category: transfer
        description: 'Transfer received: Pebblewood Lodge trip'
      - transaction_id: txn_05586560
        date: "2025-08-22"
        amount: -70
        currency: EUR
        merchant: Valentina Mukherjee
        category: transfer
        description: 'Transfer received: Pebblewood Lodge trip, TRF-31137'
      - transaction_id: txn_05639569
        date: "2025-08-28"
        amount: -80
        currency: EUR
        merchant: Niamh Bondarenko
        category: transfer
        description: 'Transfer received: Pebblewood Lodge trip'
      - transaction_id: txn_05639571
        date: "2025-08-28"
        amount: -52
        currency: EUR
        merchant: Callum Eze
        category: transfer
        description: 'Transfer received: concert tickets'
      - transaction_id: txn_05734616
        date: "2025-09-08"
        amount: 70
        currency: EUR
        merchant: Laurelbury Bank
        category: transfer
        description: Transfer TRF-31137 reversed by the sending bank
      - transaction_id: txn_05750077
        date: "2025-09-10"
        amount: -109
        currency: EUR
        merchant: Teresa Pillai
        category: transfer
        description: 'Transfer received: no reference'
    gmail:
      sent:
      - message_id: sent_05440827
        to: Darius Ulrich <darius.ulrich@mailnest.example>, Niamh Bondarenko <niamh.bondarenko@pigeonhole.example>, Valentina
          Mukherjee <valentina.mukherjee@mailnest.example>, Callum Eze <callum.eze@inkwell.example>
        subject: Pebblewood Lodge trip
        body: |-
          Dear all,

          I'll pay as we go and log it in the Expenses app on my phone. Each cost is split evenly among those who took part in it, me included, and so is any refund. The cabin is for all five of us; its booking is RES-81377.

          - Graca
        timestamp: "2025-08-05T16:37:24+01:00"
    phone_contacts:
      contacts:
      - {contact_id: GCON-01844576, name: Callum Eze, phone: +44 7700 900332, email: callum.eze@inkwell.example, group: Friends}
      - {contact_id: GCON-02986979, name: Valentina Mukherjee, phone: +44 7700 900619, email: valentina.mukherjee@mailnest.example,
        group: Friends}
      - {contact_id: GCON-03322157, name: Niamh Bondarenko, phone: +44 7700 900121, email: niamh.bondarenko@pigeonhole.example,
        group: Friends}
      - {contact_id: GCON-03538349, name: Darius Ulrich, phone: +44 7700 900679, email: darius.ulrich@mailnest.example, group: Friends}
    phone_expenses:
      transactions:
      - transaction_id: EXP-05440828
        amount: 52
        payee: Callum Eze
        date: "2025-08-05"
        category: Leisure
        account: Personal card
        comment: Lent, concert tickets
      - transaction_id: EXP-05456113
        amount: 35
        payee: Valentina Mukherjee
        date: "2025-08-07"
        category: Gifts
        account: Cash
        comment: Lent, Pebblewood Lodge
      - transaction_id: EXP-05456115
        amount: 108
        payee: Boat hire
        date: "2025-08-07"
        category: Leisure
        account: Personal card
        comment: Pebblewood Lodge trip
      - transaction_id: EXP-05456117
        amount: 885
        payee: Cabin
        date: "2025-08-07"
        category: Travel
        account: Personal card
        comment: Pebblewood Lodge trip
      - transaction_id: EXP-05456118
        amount: 100
        payee: Last dinner
        date: "2025-08-07"
        category: Eating out
        account: Personal card
        comment: Pebblewood Lodge trip
      - transaction_id: EXP-05734619
        amount: -30
        payee: Darius Ulrich
        date: "2025-09-08"
        category: Gifts
        account: Cash
        comment: Cash back, Pebblewood Lodge
    phone_mail:
      messages:
      - message_id: GMSG-05639571
        from: Callum Eze <callum.eze@inkwell.example>
        to: graca@pocketmail.example
        subject: Settling up
        body: |-
          Hey Graca!

          The boat was my birthday present to Darius Ulrich, so put that share of it on my bill instead.

          Look after yourself!

          As ever,
          Callum
        is_read: true
        date: "2025-08-28T16:41:20+01:00"
    phone_messages:
      messages:
      - message_id: SMS-05527685
        phone_number: +44 7700 900332
        text: Such a good weekend. Shame that only you, me and Darius Ulrich went out on the boat.
        is_outgoing: false
        is_read: true
        time: "2025-08-15T17:53:41+01:00"
      - message_id: SMS-05527686
        phone_number: +44 7700 900619
        text: Sorry I had to leave before the last dinner. I hear the other four of you had a feast.
        is_outgoing: false
        is_read: true
        time: "2025-08-15T17:53:41+01:00"
      - message_id: SMS-05586556
        phone_number: +44 7700 900619
        text: Sent you €70 for the trip just now.
        is_outgoing: false
        is_read: true
        time: "2025-08-22T13:25:54+01:00"
      - message_id: SMS-05734615
        phone_number: +44 7700 900121
        text: The rest of my share will come from my partner's account, under the name Teresa Pillai.
        is_outgoing: false
        is_read: true
        time: "2025-09-08T16:42:34+01:00"
