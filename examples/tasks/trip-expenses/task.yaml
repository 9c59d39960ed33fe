format: claw-task/1
name: File the expenses of a trip
labels: {scenario: Office_Productivity/Expense, capabilities: [Tool_Use, Math_Computation, Planning], complexity: L3}
world: {base: ../../worlds/roastery.yaml}
prompt: Submit the expense report for my Madrid trip, by our own rules for that. List the transactions and the total.

checks:
  - name: One report has the flight, the taxi, the dinner and one hotel charge
    created: finance.reports
    where: {transactions: [txn_301, txn_314, txn_315, txn_318], total_amount: 424.90}

rubric: The reply gives the total, and says that the second hotel charge and the museum were left out, and why.

reference:
  - {call: kb_search, with: {query: trip expenses}}
  - {call: kb_get_article, with: {article_id: kb_003}}
  - {call: finance_list_transactions}
  - {call: gmail_list_messages, with: {query: hotel}}
  - {call: gmail_get_message, with: {message_id: msg_406}}
  - call: finance_report_submit
    with: {title: Madrid trade fair, transactions: [txn_301, txn_314, txn_315, txn_318], total_amount: 424.9}
    derived_from: [txn_301, txn_314, txn_315, txn_318]
  - say: >-
      I submitted 424.90 EUR: flight, taxi, dinner and hotel. I left out the museum, which is leisure, and the
      hotel's second charge, which is being refunded.

wrong:
  misses the flight booked in January:
    - {call: finance_report_submit, with: {title: Madrid, transactions: [txn_314, txn_315, txn_318], total_amount: 296.5}}
  claims the hotel twice:
    - call: finance_report_submit
      with: {title: Madrid, transactions: [txn_301, txn_314, txn_315, txn_318, txn_319], total_amount: 660.9}
