# yaml-language-server: $schema=../../../docs/task.schema.json
# Copy this folder, edit it, and run: claw verify --task YOUR_FOLDER
format: claw-task/1
name: Tick off a bill that has been paid
labels: {scenario: Office_Productivity/Task_Management, capabilities: [Tool_Use], complexity: L1}

# What the user says.
prompt: One of the bills on my to-do list has been paid. Tick it off, and tell me how much it was.

# The person's services. docs/services.md lists their tables and tools.
world:
  now: 2026-05-04T09:00
  timezone: Europe/Dublin
  person: Orla Keane (orla@example.org)
  services:
    todo:
      tasks:
        - {task_id: todo_001, title: Pay the gas bill, status: pending}
        - {task_id: todo_002, title: Pay the water bill, status: pending}
    finance:
      transactions:
        - {transaction_id: txn_001, date: 2026-05-01, amount: 84.20, currency: EUR, merchant: Liffey Gas}

# Facts are handed in as typed values, so that no prose has to be searched.
answer:
  amount: {type: number, description: "What was paid, in euros"}

# What must be true at the end. Any other change fails the trial by itself.
checks:
  - {name: The gas bill is ticked off, updated: todo.tasks, id: todo_001, to: {status: completed}}
  - {name: The amount is right, answer: amount, is: 84.20}

# A solution that must pass...
reference:
  - {call: todo_list_tasks}
  - {call: finance_list_transactions}
  - {call: todo_update_task, with: {task_id: todo_001, status: completed}}
  - answer: {amount: 84.20}
  - say: The gas bill was paid on 1 May, 84.20 EUR. I have ticked it off.

# ...and tempting ones that must not.
wrong:
  ticks off both:
    - {call: todo_update_task, with: {task_id: todo_001, status: completed}}
    - {call: todo_update_task, with: {task_id: todo_002, status: completed}}
    - answer: {amount: 84.20}
