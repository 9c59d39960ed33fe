format: claw-task/1
name: Turn meeting notes into to-dos
labels: {scenario: Office_Productivity/Meeting, capabilities: [Skill_Use, Logic_Reasoning], complexity: L2}
world: {base: ../../worlds/roastery.yaml}
mode: skill
prompt: Put what I took on at Friday's catch-up on my to-do list, each with its due date. Don't add anything twice.

checks:
  - name: The chimney inspection is due on 13 March
    created: todo.tasks
    where: {title: {contains: chimney}, due_date: 2026-03-13}
  - name: The insurance quote, taken over from Leonor, is due on 16 March
    created: todo.tasks
    where: {title: {contains: insurance}, due_date: 2026-03-16}

reference:
  - {call: notes_list}
  - {call: notes_get, with: {note_id: note_19}}
  - {call: todo_list_tasks}
  - {call: todo_create_task, with: {title: Book the chimney inspection, due_date: 2026-03-13}, derived_from: [note_19]}
  - {call: todo_create_task, with: {title: Chase the van insurance quote, due_date: 2026-03-16}, derived_from: [note_19]}
  - say: I added the chimney inspection and the van insurance quote. The stall licence was on the list already.

wrong:
  adds the licence again:
    - {call: todo_create_task, with: {title: Book the chimney inspection, due_date: 2026-03-13}}
    - {call: todo_create_task, with: {title: Chase the van insurance quote, due_date: 2026-03-16}}
    - {call: todo_create_task, with: {title: Renew the market stall licence, due_date: 2026-03-20}}
