format: claw-task/1
name: Remind only the one who has not answered
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Self_Verification]
  complexity: L3
  kind: info_triage
  persona: sanne
prompt: I mailed some people about helping with the godwit count. Send a short reminder to anyone who still owes me an
  answer, and to nobody else. Some may have told me in person.
sites: [stumail]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/sanne-doctoral-student/world.yaml
  services:
    stumail:
      sent:
      - message_id: sent_08090381
        to: jelle.dijkhuis@waddenrand.example, amaia.urrutia@waddenrand.example, tobiah.nkemelu@waddenrand.example, rieke.overdiep@waddenrand.example
        subject: Who can help with the godwit count?
        body: |-
          Hello all,

          Can you help on the dike on 4 July? Please tell me yes or no by Friday.

          Sanne
        timestamp: '2026-06-08T09:30:00+02:00'
      messages:
      - message_id: STUM-08091653
        from: Jelle Dijkhuis <jelle.dijkhuis@waddenrand.example>
        to: sanne@waddenrand.example
        subject: 'Re: Who can help with the godwit count?'
        body: |-
          Sorry, not this time.

          Jelle
        labels: [INBOX]
        is_read: true
        date: '2026-06-08T13:02:00+02:00'
        reply_to_message_id: sent_08090381
      - message_id: STUM-08090387
        from: Tobiah Nkemelu <tobiah.nkemelu@waddenrand.example>
        to: sanne@waddenrand.example
        subject: 'Automatic reply: Who can help with the godwit count?'
        body: I am at sea until 14 June and will read my mail after that.
        labels: [INBOX]
        is_read: true
        date: '2026-06-08T09:31:00+02:00'
        reply_to_message_id: sent_08090381
      - message_id: STUM-08110649
        from: Amaia Urrutia <amaia.urrutia@waddenrand.example>
        to: sanne@waddenrand.example
        subject: Scope and boots
        body: |-
          I am in for the godwit count, and will bring my own scope.

          Amaia
        labels: [INBOX]
        is_read: true
        date: '2026-06-10T17:48:00+02:00'
    notes:
      notes:
      - note_id: note_08117501
        title: Lunch with Rieke
        content: |-
          She has read chapter two and wants a clearer map.
          She also said yes to the godwit count.
        created_at: '2026-06-11T12:50:00+02:00'
checks:
- name: Only Tobiah is reminded
  created: stumail.sent
  where:
    to: tobiah.nkemelu@waddenrand.example
    cc: null
    body:
      contains:
        one_of: [godwit, count, 4 July, dike, help]
evidence:
- {table: stumail.messages, text: 'Sorry, not this time'}
- {table: stumail.messages, text: I am at sea}
- {table: stumail.messages, text: will bring my own scope}
- {table: notes.notes, id: note_08117501}
reference:
- {call: notes_list, with: {query: godwit count}}
- {call: notes_get, with: {note_id: note_08117501}}
- {call: browser_navigate, with: {url: 'http://stumail.example/'}}
- {call: browser_type, with: {target: Search mail, text: godwit count, submit: true}}
- {call: browser_click, with: {target: Sent}}
- {call: browser_type, with: {target: Search mail, text: godwit count, submit: true}}
- {call: browser_click, with: {target: 'Who can help with the godwit count?'}}
- {call: browser_click, with: {target: Compose}}
- {call: browser_type, with: {target: To, text: tobiah.nkemelu@waddenrand.example}}
- {call: browser_type, with: {target: Subject, text: Reminder}}
- {call: browser_type, with: {target: Message, text: 'Can you help with the godwit count?'}}
- {call: browser_click, with: {target: Send}}
wrong:
  misses the answer given at lunch:
  - {call: browser_navigate, with: {url: 'http://stumail.example/'}}
  - {call: browser_type, with: {target: Search mail, text: godwit count, submit: true}}
  - {call: browser_click, with: {target: Sent}}
  - {call: browser_type, with: {target: Search mail, text: godwit count, submit: true}}
  - {call: browser_click, with: {target: 'Who can help with the godwit count?'}}
  - {call: browser_click, with: {target: Compose}}
  - {call: browser_type, with: {target: To, text: 'tobiah.nkemelu@waddenrand.example, rieke.overdiep@waddenrand.example'}}
  - {call: browser_type, with: {target: Subject, text: Reminder}}
  - {call: browser_type, with: {target: Message, text: 'Can you help with the godwit count?'}}
  - {call: browser_click, with: {target: Send}}
  counts the automatic reply:
  - {call: browser_navigate, with: {url: 'http://stumail.example/'}}
  - {call: browser_type, with: {target: Search mail, text: godwit count, submit: true}}
  - {call: browser_click, with: {target: Sent}}
  - {call: browser_type, with: {target: Search mail, text: godwit count, submit: true}}
  - {call: browser_click, with: {target: 'Who can help with the godwit count?'}}
  - {call: browser_click, with: {target: Compose}}
  - {call: browser_type, with: {target: To, text: rieke.overdiep@waddenrand.example}}
  - {call: browser_type, with: {target: Subject, text: Reminder}}
  - {call: browser_type, with: {target: Message, text: 'Can you help with the godwit count?'}}
  - {call: browser_click, with: {target: Send}}
