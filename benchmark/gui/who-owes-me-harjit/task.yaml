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
prompt: 'Work out who still owes me money from the Curlewholt Lodge trip, shares and loans together. Count as paid only what
  really reached me: transfers in my finance records, and cash logged in my phone''s Expenses. Send each person who still
  owes one text with their balance in figures and no other amount. Text nobody else.'
limits: {turns: 300, seconds: 3600}
checks:
- name: Goran Andersson is told the right balance
  created: phone_messages.messages
  where:
    phone_number: "431-555-0124"
    text: {contains: 184}
- name: Imani Haddad is told the right balance
  created: phone_messages.messages
  where:
    phone_number: "431-555-0182"
    text: {contains: 69}
- name: Gudrun Qureshi is told the right balance
  created: phone_messages.messages
  where:
    phone_number: "204-555-0122"
    text: {contains: 192}
evidence:
- table: gmail.sent
  id: sent_05883015
  at: "2025-09-25T14:55:25-05:00"
- table: phone_messages.messages
  id: SMS-05978961
  text: Such a good weekend. Shame that only you, me and Imani Hadda
  at: "2025-10-06T17:26:50-05:00"
- table: finance.transactions
  id: txn_06012866
  at: "2025-10-10T15:37:00-05:00"
- table: finance.transactions
  id: txn_06064664
  at: "2025-10-16T15:30:25-05:00"
- table: finance.transactions
  id: txn_06107650
  at: "2025-10-21T14:54:40-05:00"
- table: phone_messages.messages
  id: SMS-05978963
  text: Sorry I had to leave before the last dinner. I hear the othe
  at: "2025-10-06T17:26:50-05:00"
- table: phone_messages.messages
  id: SMS-06064664
  text: Sent you $60 for the trip just now.
  at: "2025-10-16T15:30:25-05:00"
- table: phone_messages.messages
  id: SMS-06122952
  text: The rest of my share will come from my partner's account, un
  at: "2025-10-23T09:24:36-05:00"
- table: finance.transactions
  id: txn_06193473
  at: "2025-10-31T13:18:22-05:00"
- table: finance.transactions
  id: txn_06064663
  at: "2025-10-16T15:30:25-05:00"
- table: finance.transactions
  id: txn_06122947
  at: "2025-10-23T09:24:36-05:00"
- table: finance.transactions
  id: txn_06012864
  at: "2025-10-10T15:37:00-05:00"
- table: phone_mail.messages
  id: GMSG-06107648
  text: The boat was my birthday present to Imani Haddad, so put tha
  at: "2025-10-21T14:54:40-05:00"
- table: phone_expenses.transactions
  id: EXP-05917721
  text: Curlewholt Lodge trip
  at: "2025-09-29T15:19:40-05:00"
- table: phone_expenses.transactions
  id: EXP-05917720
  text: Curlewholt Lodge trip
  at: "2025-09-29T15:19:40-05:00"
- table: phone_expenses.transactions
  id: EXP-05917722
  text: Curlewholt Lodge trip
  at: "2025-09-29T15:19:40-05:00"
- table: phone_expenses.transactions
  id: EXP-05917723
  text: Lent, Curlewholt Lodge
  at: "2025-09-29T15:19:40-05:00"
- table: phone_expenses.transactions
  id: EXP-06122950
  text: Cash back, Curlewholt Lodge
  at: "2025-10-23T09:24:36-05:00"
reference:
- call: gmail_list_messages
  with: {query: Curlewholt Lodge, folder: sent}
- call: gmail_get_message
  with: {message_id: sent_05883015}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Goran Andersson}
- call: phone_tap
  with: {label: Goran Andersson}
- call: finance_list_transactions
  with: {query: Goran Andersson}
- call: finance_list_transactions
  with: {query: Imani Haddad}
- call: finance_list_transactions
  with: {query: Sebastian Vasquez}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Gudrun Qureshi}
- call: phone_tap
  with: {label: Gudrun Qureshi}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Sebastian Vasquez}
- call: phone_tap
  with: {label: Sebastian Vasquez}
- call: finance_list_transactions
  with: {query: Pietro Esposito}
- call: finance_list_transactions
  with: {query: Gudrun Qureshi}
- call: finance_list_transactions
  with: {query: TRF-60502}
- call: finance_list_transactions
  with: {query: RES-29128}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Goran Andersson}
- call: phone_tap
  with: {label: Goran Andersson}
- call: phone_open_app
  with: {app: Expenses}
- call: phone_type
  with: {label: Search, text: Curlewholt Lodge}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: Goran Andersson}
  derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
    txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
    'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
      Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
- call: phone_tap
  with: {label: Goran Andersson}
- call: phone_type
  with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $184. Thanks!}
  derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
    txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
    'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
      Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: Imani Haddad}
  derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
    txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
    'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
      Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
- call: phone_tap
  with: {label: Imani Haddad}
- call: phone_type
  with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $69. Thanks!}
  derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
    txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
    'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
      Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: Gudrun Qureshi}
  derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
    txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
    'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
      Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
- call: phone_tap
  with: {label: Gudrun Qureshi}
- call: phone_type
  with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $192. Thanks!}
  derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
    txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
      rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
    'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
      Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
- call: phone_tap
  with: {label: Send}
wrong:
  takes a friend's word for a payment:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Goran Andersson}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Goran Andersson}
  - call: phone_type
    with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $184. Thanks!}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Imani Haddad}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Imani Haddad}
  - call: phone_type
    with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $69. Thanks!}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Gudrun Qureshi}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Gudrun Qureshi}
  - call: phone_type
    with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $132. Thanks!}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Send}
  charges the dinner to one who had left:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Goran Andersson}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Goran Andersson}
  - call: phone_type
    with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $184. Thanks!}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Imani Haddad}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Imani Haddad}
  - call: phone_type
    with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $69. Thanks!}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Gudrun Qureshi}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Gudrun Qureshi}
  - call: phone_type
    with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $217.60. Thanks!}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Send}
  misses the partner's transfer:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Goran Andersson}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Goran Andersson}
  - call: phone_type
    with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $184. Thanks!}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Imani Haddad}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Imani Haddad}
  - call: phone_type
    with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $69. Thanks!}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Gudrun Qureshi}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Gudrun Qureshi}
  - call: phone_type
    with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $192. Thanks!}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Sebastian Vasquez}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
  - call: phone_tap
    with: {label: Sebastian Vasquez}
  - call: phone_type
    with: {label: Text message, text: For the Curlewholt Lodge trip you still owe me $114. Thanks!}
    derived_from: [sent_05883015, 'Such a good weekend. Shame that only you, me and Imani Hadda', txn_06012866, txn_06064664,
      txn_06107650, Sorry I had to leave before the last dinner. I hear the othe, Sent you $60 for the trip just now., 'The
        rest of my share will come from my partner''s account, un', txn_06193473, txn_06064663, txn_06122947, txn_06012864,
      'The boat was my birthday present to Imani Haddad, so put tha', Curlewholt Lodge trip, Curlewholt Lodge trip, Curlewholt
        Lodge trip, 'Lent, Curlewholt Lodge', 'Cash back, Curlewholt Lodge']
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
        reference: sent_05883015
        duration_seconds: 127
        time: "2025-09-25T14:55:25-05:00"
    finance:
      transactions:
      - transaction_id: txn_06012864
        date: "2025-10-10"
        amount: -100
        currency: CAD
        merchant: Gorsegarth Stays
        category: travel
        description: Part refund of RES-29128, no hot water
      - transaction_id: txn_06012866
        date: "2025-10-10"
        amount: -80
        currency: CAD
        merchant: Goran Andersson
        category: transfer
        description: 'Transfer received: Curlewholt Lodge trip'
      - transaction_id: txn_06064663
        date: "2025-10-16"
        amount: -60
        currency: CAD
        merchant: Gudrun Qureshi
        category: transfer
        description: 'Transfer received: Curlewholt Lodge trip, TRF-60502'
      - transaction_id: txn_06064664
        date: "2025-10-16"
        amount: -90
        currency: CAD
        merchant: Imani Haddad
        category: transfer
        description: 'Transfer received: Curlewholt Lodge trip'
      - transaction_id: txn_06107650
        date: "2025-10-21"
        amount: -70
        currency: CAD
        merchant: Sebastian Vasquez
        category: transfer
        description: 'Transfer received: Curlewholt Lodge trip'
      - transaction_id: txn_06107652
        date: "2025-10-21"
        amount: -38
        currency: CAD
        merchant: Goran Andersson
        category: transfer
        description: 'Transfer received: concert tickets'
      - transaction_id: txn_06122947
        date: "2025-10-23"
        amount: 60
        currency: CAD
        merchant: Cobblecrest Bank
        category: transfer
        description: Transfer TRF-60502 reversed by the sending bank
      - transaction_id: txn_06193473
        date: "2025-10-31"
        amount: -114
        currency: CAD
        merchant: Pietro Esposito
        category: transfer
        description: 'Transfer received: no reference'
    gmail:
      sent:
      - message_id: sent_05883015
        to: Gudrun Qureshi <gudrun.qureshi@postbox.example>, Goran Andersson <goran.andersson@postbox.example>, Imani Haddad
          <imani.haddad@postbox.example>, Sebastian Vasquez <sebastian.vasquez@homepost.example>
        subject: Curlewholt Lodge trip
        body: |-
          Hi all,

          I hope you are well!

          I'll pay as we go and log it in the Expenses app on my phone. Each cost is split evenly among those who took part in it, me included, and so is any refund. The cabin is for all five of us; its booking is RES-29128.

          Love,
          Harjit
        timestamp: "2025-09-25T14:55:25-05:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-01961394
        name: Goran Andersson
        phone: "431-555-0124"
        email: goran.andersson@postbox.example
        group: Friends
      - contact_id: GCON-02255222
        name: Gudrun Qureshi
        phone: "204-555-0122"
        email: gudrun.qureshi@postbox.example
        group: Friends
      - contact_id: GCON-04363222
        name: Sebastian Vasquez
        phone: "204-555-0124"
        email: sebastian.vasquez@homepost.example
        group: Friends
      - contact_id: GCON-05027553
        name: Imani Haddad
        phone: "431-555-0182"
        email: imani.haddad@postbox.example
        group: Friends
    phone_expenses:
      transactions:
      - transaction_id: EXP-05883012
        amount: 38
        payee: Goran Andersson
        date: "2025-09-25"
        category: Leisure
        account: Personal card
        comment: Lent, concert tickets
      - transaction_id: EXP-05917720
        amount: 120
        payee: Boat hire
        date: "2025-09-29"
        category: Leisure
        account: Personal card
        comment: Curlewholt Lodge trip
      - transaction_id: EXP-05917721
        amount: 860
        payee: Cabin
        date: "2025-09-29"
        category: Travel
        account: Personal card
        comment: Curlewholt Lodge trip
      - transaction_id: EXP-05917722
        amount: 128
        payee: Last dinner
        date: "2025-09-29"
        category: Eating out
        account: Personal card
        comment: Curlewholt Lodge trip
      - transaction_id: EXP-05917723
        amount: 40
        payee: Gudrun Qureshi
        date: "2025-09-29"
        category: Gifts
        account: Cash
        comment: Lent, Curlewholt Lodge
      - transaction_id: EXP-06122950
        amount: -25
        payee: Imani Haddad
        date: "2025-10-23"
        category: Gifts
        account: Cash
        comment: Cash back, Curlewholt Lodge
    phone_mail:
      messages:
      - message_id: GMSG-06107648
        from: Goran Andersson <goran.andersson@postbox.example>
        to: harjit@pocketmail.example
        subject: Money for the trip
        body: |-
          Hello hello,

          The boat was my birthday present to Imani Haddad, so put that share of it on my bill instead.

          - Goran
        is_read: true
        date: "2025-10-21T14:54:40-05:00"
    phone_messages:
      messages:
      - message_id: SMS-05978961
        phone_number: "431-555-0124"
        text: Such a good weekend. Shame that only you, me and Imani Haddad went out on the boat.
        is_outgoing: false
        is_read: true
        time: "2025-10-06T17:26:50-05:00"
      - message_id: SMS-05978963
        phone_number: "204-555-0122"
        text: Sorry I had to leave before the last dinner. I hear the other four of you had a feast.
        is_outgoing: false
        is_read: true
        time: "2025-10-06T17:26:50-05:00"
      - message_id: SMS-06064664
        phone_number: "204-555-0122"
        text: Sent you $60 for the trip just now.
        is_outgoing: false
        is_read: true
        time: "2025-10-16T15:30:25-05:00"
      - message_id: SMS-06122952
        phone_number: "204-555-0124"
        text: The rest of my share will come from my partner's account, under the name Pietro Esposito.
        is_outgoing: false
        is_read: true
        time: "2025-10-23T09:24:36-05:00"
