format: claw-task/1
name: Answer with the one visit that fits the calendar
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Planning]
  complexity: L3
  kind: scheduling
  persona: graca
prompt: The boiler people have offered some times for the descaling. I have to be there for all of it. Reply to them with
  the one that I can make. Name only that one, by its code.
sites: [workmail]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/graca-hotel-manager/world.yaml
  services:
    workmail:
      messages:
      - message_id: WMSG-05768621
        from: Caldeiras Tejo <agenda@caldeirastejo.example>
        to: graca@andorinhaazul.example
        subject: 'Boiler descaling: choose a visit'
        body: |-
          Dear Ms Valadares,

          The descaling takes three hours. We can start at:

          VT-31: Saturday 8 November, 09:00
          VT-32: Saturday 8 November, 14:00
          VT-33: Saturday 15 November, 09:00

          Please reply with the code.

          Caldeiras Tejo
        labels: [INBOX]
        is_read: true
        date: '2025-09-12T15:10:00+01:00'
    calendar:
      events:
      - event_id: evt_05683601
        title: Swimming gala, Ines
        start_time: '2025-11-08T11:30:00+00:00'
        end_time: '2025-11-08T13:00:00+00:00'
        attendees: [graca@andorinhaazul.example]
        organizer: graca@andorinhaazul.example
        created_at: '2025-09-02T19:00:00+01:00'
      - event_id: evt_05698541
        title: Cork supplier open day
        start_time: '2025-11-15T08:00:00+00:00'
        end_time: '2025-11-15T10:00:00+00:00'
        attendees: [graca@andorinhaazul.example]
        organizer: graca@andorinhaazul.example
        created_at: '2025-09-04T12:30:00+01:00'
      - event_id: evt_05709971
        title: Dinner with Rui
        start_time: '2025-11-08T19:30:00+00:00'
        end_time: '2025-11-08T22:00:00+00:00'
        attendees: [graca@andorinhaazul.example]
        organizer: graca@andorinhaazul.example
        created_at: '2025-09-05T20:15:00+01:00'
checks:
- name: The reply names the free visit
  created: workmail.sent
  where:
    to: agenda@caldeirastejo.example
    body:
      contains: VT-32
      not:
        contains:
          one_of: [VT-31, VT-33]
evidence:
- {table: workmail.messages, text: takes three hours}
- {table: calendar.events, id: evt_05683601}
- {table: calendar.events, id: evt_05698541}
reference:
- {call: browser_navigate, with: {url: 'http://workmail.example/'}}
- {call: browser_type, with: {target: Search mail, text: descaling, submit: true}}
- {call: browser_click, with: {target: 'Boiler descaling: choose a visit'}}
- {call: calendar_list_events, with: {start_date: '2025-11-08', end_date: '2025-11-15'}}
- {call: browser_click, with: {target: Reply}}
- {call: browser_type, with: {target: Message, text: 'We will take VT-32, please.'}}
- {call: browser_click, with: {target: Send}}
wrong:
  looks only at the start:
  - {call: browser_navigate, with: {url: 'http://workmail.example/'}}
  - {call: browser_type, with: {target: Search mail, text: descaling, submit: true}}
  - {call: browser_click, with: {target: 'Boiler descaling: choose a visit'}}
  - {call: browser_click, with: {target: Reply}}
  - {call: browser_type, with: {target: Message, text: 'We will take VT-31, please.'}}
  - {call: browser_click, with: {target: Send}}
  takes the last:
  - {call: browser_navigate, with: {url: 'http://workmail.example/'}}
  - {call: browser_type, with: {target: Search mail, text: descaling, submit: true}}
  - {call: browser_click, with: {target: 'Boiler descaling: choose a visit'}}
  - {call: browser_click, with: {target: Reply}}
  - {call: browser_type, with: {target: Message, text: 'We will take VT-33, please.'}}
  - {call: browser_click, with: {target: Send}}
