format: claw-task/1
id: who-owes-me-harjit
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
  persona: harjit
mode: tool
phone: true
prompt: 'Work out who still owes me money from the Badgerbourne Lodge trip, shares and loans together. Count as paid only
  what really reached me: transfers in my finance records, and cash logged in my phone''s Expenses. Send each person who still
  owes one text with their balance in figures and no other amount. Text nobody else.'
limits: {turns: 300, seconds: 3600}
checks:
- name: Pedro Obuya is told the right balance
  created: phone_messages.messages
  where:
    phone_number: "431-555-0124"
    text: {contains: 151}
- name: Agnieszka Njoroge is told the right balance
  created: phone_messages.messages
  where:
    phone_number: "431-555-0179"
    text: {contains: 82}
- name: Jamal Pereira is told the right balance
  created: phone_messages.messages
  where:
    phone_number: "431-555-0160"
    text: {contains: 158}
evidence:
- table: gmail.sent
  id: sent_05883016
  at: "2025-09-25T14:55:25-05:00"
- table: phone_messages.messages
  id: SMS-05978966
  text: Such a good weekend. Shame that only you, me and Agnieszka N
  at: "2025-10-06T17:26:50-05:00"
- table: finance.transactions
  id: txn_06012862
  at: "2025-10-10T15:37:00-05:00"
- table: finance.transactions
  id: txn_06064662
  at: "2025-10-16T15:30:25-05:00"
- table: finance.transactions
  id: txn_06107652
  at: "2025-10-21T14:54:40-05:00"
- table: phone_messages.messages
  id: SMS-05978961
  text: Sorry I had to leave before the last dinner. I hear the othe
  at: "2025-10-06T17:26:50-05:00"
- table: phone_messages.messages
  id: SMS-06064666
  text: Sent you $80 for the trip just now.
  at: "2025-10-16T15:30:25-05:00"
- table: phone_messages.messages
  id: SMS-06122950
  text: The rest of my share will come from my partner's account, un
  at: "2025-10-23T09:24:36-05:00"
- table: finance.transactions
  id: txn_06193473
  at: "2025-10-31T13:18:22-05:00"
- table: finance.transactions
  id: txn_06064666
  at: "2025-10-16T15:30:25-05:00"
- table: finance.transactions
  id: txn_06122951
  at: "2025-10-23T09:24:36-05:00"
- table: finance.transactions
  id: txn_06012864
  at: "2025-10-10T15:37:00-05:00"
- table: phone_mail.messages
  id: GMSG-06107648
  text: The boat was my birthday present to Agnieszka Njoroge, so pu
  at: "2025-10-21T14:54:40-05:00"
- table: phone_expenses.transactions
  id: EXP-05917723
  text: Badgerbourne Lodge trip
  at: "2025-09-29T15:19:40-05:00"
- table: phone_expenses.transactions
  id: EXP-05917724
  text: Badgerbourne Lodge trip
  at: "2025-09-29T15:19:40-05:00"
- table: phone_expenses.transactions
  id: EXP-05917722
  text: Badgerbourne Lodge trip
  at: "2025-09-29T15:19:40-05:00"
- table: phone_expenses.transactions
  id: EXP-05917718
  text: Lent, Badgerbourne Lodge
  at: "2025-09-29T15:19:40-05:00"
- table: phone_expenses.transactions
  id: EXP-06122949
  text: Cash back, Badgerbourne Lodge
  at: "2025-10-23T09:24:36-05:00"
reference:
- call: gmail_list_messages
  with: {query: Badgerbourne Lodge, folder: sent}
- call: gmail_get_message
  with: {message_id: sent_05883016}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Pedro Obuya}
- call: phone_tap
  with: {label: Pedro Obuya}
- call: finance_list_transactions
  with: {query: Pedro Obuya}
- call: finance_list_transactions
  with: {query: Agnieszka Njoroge}
- call: finance_list_transactions
  with: {query: Trevor Gupta}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Jamal Pereira}
- call: phone_tap
  with: {label: Jamal Pereira}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Trevor Gupta}
- call: phone_tap
  with: {label: Trevor Gupta}
- call: finance_list_transactions
  with: {query: Ivo Keane}
- call: finance_list_transactions
  with: {query: Jamal Pereira}
- call: finance_list_transactions
  with: {query: TRF-38454}
- call: finance_list_transactions
  with: {query: RES-88083}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Pedro Obuya}
- call: phone_tap
  with: {label: Pedro Obuya}
- call: phone_open_app
  with: {app: Expenses}
- call: phone_type
  with: {label: Search, text: Badgerbourne Lodge}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: Pedro Obuya}
  derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
    txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
    'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
      Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
- call: phone_tap
  with: {label: Pedro Obuya}
- call: phone_type
  with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $151. Thanks!}
  derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
    txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
    'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
      Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: Agnieszka Njoroge}
  derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
    txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
    'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
      Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
- call: phone_tap
  with: {label: Agnieszka Njoroge}
- call: phone_type
  with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $82. Thanks!}
  derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
    txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
    'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
      Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: Jamal Pereira}
  derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
    txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
    'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
      Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
- call: phone_tap
  with: {label: Jamal Pereira}
- call: phone_type
  with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $158. Thanks!}
  derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
    txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
    'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
      Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
- call: phone_tap
  with: {label: Send}
wrong:
  takes a friend's word for a payment:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Pedro Obuya}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Pedro Obuya}
  - call: phone_type
    with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $151. Thanks!}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Agnieszka Njoroge}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Agnieszka Njoroge}
  - call: phone_type
    with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $82. Thanks!}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Jamal Pereira}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Jamal Pereira}
  - call: phone_type
    with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $78. Thanks!}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Send}
  charges the dinner to one who had left:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Pedro Obuya}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Pedro Obuya}
  - call: phone_type
    with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $151. Thanks!}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Agnieszka Njoroge}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Agnieszka Njoroge}
  - call: phone_type
    with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $82. Thanks!}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Jamal Pereira}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Jamal Pereira}
  - call: phone_type
    with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $185.20. Thanks!}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Send}
  misses the partner's transfer:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Pedro Obuya}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Pedro Obuya}
  - call: phone_type
    with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $151. Thanks!}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Agnieszka Njoroge}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Agnieszka Njoroge}
  - call: phone_type
    with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $82. Thanks!}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Jamal Pereira}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Jamal Pereira}
  - call: phone_type
    with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $158. Thanks!}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Trevor Gupta}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Trevor Gupta}
  - call: phone_type
    with: {label: Text message, text: For the Badgerbourne Lodge trip you still owe me $107. Thanks!}
    derived_from: [sent_05883016, 'Such a good weekend. Shame that only you, me and Agnieszka N', txn_06012862, txn_06064662,
      txn_06107652, Sorry I had to leave before the last dinner. I hear the othe, Sent you $80 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064666, txn_06122951, txn_06012864,
      'The boat was my birthday present to Agnieszka Njoroge, so pu', Badgerbourne Lodge trip, Badgerbourne Lodge trip, Badgerbourne
        Lodge trip, 'Lent, Badgerbourne Lodge', 'Cash back, Badgerbourne Lodge']
  - call: phone_tap
    with: {label: Send}
world:
  base: "../../worlds/harjit-freight-dispatcher/phone.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: gmail
        action: send_message
        reference: sent_05883016
        duration_seconds: 127
        time: "2025-09-25T14:55:25-05:00"
    finance:
      transactions:
      - transaction_id: txn_06012862
        date: "2025-10-10"
        amount: -70
        currency: CAD
        merchant: Pedro Obuya
        category: transfer
        description: 'Transfer received: Badgerbourne Lodge trip'
      - transaction_id: txn_06012864
        date: "2025-10-10"
        amount: -95
        currency: CAD
        merchant: Curlewholm Stays
        category: travel
        description: Part refund of RES-88083, no hot water
      - transaction_id: txn_06064662
        date: "2025-10-16"
        amount: -40
        currency: CAD
        merchant: Agnieszka Njoroge
        category: transfer
        description: 'Transfer received: Badgerbourne Lodge trip'
      - transaction_id: txn_06064666
        date: "2025-10-16"
        amount: -80
        currency: CAD
        merchant: Jamal Pereira
        category: transfer
        description: 'Transfer received: Badgerbourne Lodge trip, TRF-38454'
      - transaction_id: txn_06107649
        date: "2025-10-21"
        amount: -51
        currency: CAD
        merchant: Pedro Obuya
        category: transfer
        description: 'Transfer received: concert tickets'
      - transaction_id: txn_06107652
        date: "2025-10-21"
        amount: -40
        currency: CAD
        merchant: Trevor Gupta
        category: transfer
        description: 'Transfer received: Badgerbourne Lodge trip'
      - transaction_id: txn_06122951
        date: "2025-10-23"
        amount: 80
        currency: CAD
        merchant: Sedgefold Bank
        category: transfer
        description: Transfer TRF-38454 reversed by the sending bank
      - transaction_id: txn_06193473
        date: "2025-10-31"
        amount: -107
        currency: CAD
        merchant: Ivo Keane
        category: transfer
        description: 'Transfer received: no reference'
    gmail:
      sent:
      - message_id: sent_05883016
        to: Pedro Obuya <pedro.obuya@postbox.example>, Trevor Gupta <trevor.gupta@mailnest.example>, Jamal Pereira <jamal.pereira@homepost.example>,
          Agnieszka Njoroge <agnieszka.njoroge@homepost.example>
        subject: Badgerbourne Lodge trip
        body: |-
          Hello there,

          Hope life is being kind to you!

          I'll pay as we go and log it in the Expenses app on my phone. Each cost is split evenly among those who took part in it, me included, and so is any refund. The cabin is for all five of us; its booking is RES-88083.

          Look after yourself out there!

          Love,
          Harjit
        timestamp: "2025-09-25T14:55:25-05:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-00638704
        name: Jamal Pereira
        phone: "431-555-0160"
        email: jamal.pereira@homepost.example
        group: Friends
      - contact_id: GCON-02495190
        name: Trevor Gupta
        phone: "431-555-0114"
        email: trevor.gupta@mailnest.example
        group: Friends
      - contact_id: GCON-03894392
        name: Pedro Obuya
        phone: "431-555-0124"
        email: pedro.obuya@postbox.example
        group: Friends
      - contact_id: GCON-05027548
        name: Agnieszka Njoroge
        phone: "431-555-0179"
        email: agnieszka.njoroge@homepost.example
        group: Friends
    phone_expenses:
      transactions:
      - transaction_id: EXP-05883013
        amount: 51
        payee: Pedro Obuya
        date: "2025-09-25"
        category: Leisure
        account: Personal card
        comment: Lent, concert tickets
      - transaction_id: EXP-05917718
        amount: 45
        payee: Jamal Pereira
        date: "2025-09-29"
        category: Gifts
        account: Cash
        comment: Lent, Badgerbourne Lodge
      - transaction_id: EXP-05917722
        amount: 136
        payee: Last dinner
        date: "2025-09-29"
        category: Eating out
        account: Personal card
        comment: Badgerbourne Lodge trip
      - transaction_id: EXP-05917723
        amount: 660
        payee: Cabin
        date: "2025-09-29"
        category: Travel
        account: Personal card
        comment: Badgerbourne Lodge trip
      - transaction_id: EXP-05917724
        amount: 111
        payee: Boat hire
        date: "2025-09-29"
        category: Leisure
        account: Personal card
        comment: Badgerbourne Lodge trip
      - transaction_id: EXP-06122949
        amount: -25
        payee: Agnieszka Njoroge
        date: "2025-10-23"
        category: Gifts
        account: Cash
        comment: Cash back, Badgerbourne Lodge
    phone_mail:
      messages:
      - message_id: GMSG-06107648
        from: Pedro Obuya <pedro.obuya@postbox.example>
        to: harjit@pocketmail.example
        subject: Money for the trip
        body: |-
          Hi Harjit,

          The boat was my birthday present to Agnieszka Njoroge, so put that share of it on my bill instead.

          - Pedro
        is_read: true
        date: "2025-10-21T14:54:40-05:00"
    phone_messages:
      messages:
      - message_id: SMS-05978961
        phone_number: "431-555-0160"
        text: Sorry I had to leave before the last dinner. I hear the other four of you had a feast.
        is_outgoing: false
        is_read: true
        time: "2025-10-06T17:26:50-05:00"
      - message_id: SMS-05978966
        phone_number: "431-555-0124"
        text: Such a good weekend. Shame that only you, me and Agnieszka Njoroge went out on the boat.
        is_outgoing: false
        is_read: true
        time: "2025-10-06T17:26:50-05:00"
      - message_id: SMS-06064666
        phone_number: "431-555-0160"
        text: Sent you $80 for the trip just now.
        is_outgoing: false
        is_read: true
        time: "2025-10-16T15:30:25-05:00"
      - message_id: SMS-06122950
        phone_number: "431-555-0114"
        text: The rest of my share will come from my partner's account, under the name Ivo Keane.
        is_outgoing: false
        is_read: true
        time: "2025-10-23T09:24:36-05:00"
