format: claw-task/1
name: Match invoices against a bank statement
labels: {scenario: Data_Analytics/Business_Intelligence, capabilities: [Math_Computation, Tool_Use], complexity: L2}
world: {base: ../../worlds/roastery.yaml}
tools: [contacts_search]
workspace: files
prompt: >-
  Which invoices are past their due date and not paid in full? My invoices and the bank statement are in the
  workspace. Write overdue.csv there, with the columns invoice and owed, and hand in the total.
answer:
  total_owed: {type: number, description: "What is overdue in all, in euros"}

checks:
  - name: The file lists the two overdue invoices
    file: overdue.csv
    rows: [{invoice: F-119, owed: 110}, {invoice: F-121, owed: 474}]
  - {name: The total is right, answer: total_owed, is: 584}

reference:
  - {call: Read, with: {file_path: invoices.csv}}
  - {call: Read, with: {file_path: bank.csv}}
  - {call: Write, with: {file_path: overdue.csv, content: "invoice,owed\nF-119,110.00\nF-121,474.00\n"}}
  - {answer: {total_owed: 584}, derived_from: [F-119, F-121]}
  - say: "584 EUR is overdue: 110 from Hotel Cais Novo (F-119) and 474 from Café Miragaia (F-121)."

wrong:
  counts an invoice that is not due yet:
    - {call: Write, with: {file_path: overdue.csv, content: "invoice,owed\nF-119,110\nF-121,474\nF-123,648\n"}}
    - answer: {total_owed: 1232}
