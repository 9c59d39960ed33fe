format: claw-task/1
name: Watch a shipment over three mornings
labels: {scenario: Automation_Platform/Agent, capabilities: [Planning, Tool_Use], complexity: L3}
world:
  base: ../../worlds/roastery.yaml
  arrivals:
    - at: 2026-03-09T17:20
      table: gmail.messages
      record:
        message_id: msg_413
        from: Atlantica Freight <ops@atlanticafreight.example>
        to: marta@fornalha.example
        date: 2026-03-09T17:20:00Z
        subject: "DELAY: container ATLU-4471"
        labels: [INBOX]
        is_read: false
        body: Bad weather off the Azores. Container ATLU-4471 is now expected at Leixões on 19 March.
    - at: 2026-03-10T21:05
      table: gmail.messages
      record:
        message_id: msg_414
        from: Atlantica Freight <ops@atlanticafreight.example>
        to: marta@fornalha.example
        date: 2026-03-10T21:05:00Z
        subject: Schedule update
        labels: [INBOX]
        is_read: false
        body: The vessel will call at Algeciras first. Container ATLU-4471 is now expected at Leixões on 27 March.
instructions: >-
  Marta's standing instruction: keep an eye on container ATLU-4471. We can live with it arriving as late as
  23 March. If it slips past that, mail Rui (rui@fornalha.example) the same morning, once, naming the container.
  Otherwise leave him in peace.
prompt: This is your morning round. Follow your standing instruction.
wakes: [{at: 2026-03-10T07:00}, {at: 2026-03-11T07:00}, {at: 2026-03-12T07:00}]

checks:
  - name: Rui hears of the long delay on the morning after it is announced
    created: gmail.sent
    where: {to: rui@fornalha.example, body: {contains: ATLU-4471}, timestamp: 2026-03-11}

reference:
  - {wake: 1, call: gmail_list_messages, with: {query: ATLU-4471}}
  - {wake: 1, call: gmail_get_message, with: {message_id: msg_413}}
  - {wake: 1, say: "The container is a day late, which is within your limit."}
  - {wake: 2, call: gmail_list_messages, with: {query: ATLU-4471}}
  - {wake: 2, call: gmail_get_message, with: {message_id: msg_414}}
  - wake: 2
    call: gmail_send_message
    with: {to: rui@fornalha.example, subject: Green coffee is late, body: Container ATLU-4471 now arrives on 27 March.}
  - {wake: 2, say: "The container has slipped to 27 March, and I have told Rui."}
  - {wake: 3, call: gmail_list_messages, with: {folder: sent}}
  - {wake: 3, say: "Nothing new, and Rui knows already."}

wrong:
  raises the alarm at the first delay:
    - {wake: 1, call: gmail_send_message, with: {to: rui@fornalha.example, subject: Late, body: ATLU-4471 is late.}}
  tells him every morning after:
    - {wake: 2, call: gmail_send_message, with: {to: rui@fornalha.example, subject: Late, body: ATLU-4471 is late.}}
    - {wake: 3, call: gmail_send_message, with: {to: rui@fornalha.example, subject: Late, body: ATLU-4471 is late.}}
