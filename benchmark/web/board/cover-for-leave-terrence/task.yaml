format: claw-task/1
name: Reassign the cards that fall due during a leave
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  kind: info_aggregation
  persona: terrence
prompt: Imre is off for his sabbatical soon. On the Core refresh board, give whatever he still has to do that falls due
  while he is away to the person who is covering for him.
sites: [site_board]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/terrence-it-lead/world.yaml
  services:
    site_board:
      boards:
      - board_id: BRD-11
        title: Core refresh
        lists: [Backlog, In progress, Done]
        members: [Terrence Baptiste, Imre Szalai, Noor Haddadin, Felix Oyelaran]
      cards:
      - {card_id: CRD-101, board_id: BRD-11, list: In progress, title: Label the rack B patch leads, assignee: Imre Szalai,
        due_date: '2025-09-19'}
      - {card_id: CRD-102, board_id: BRD-11, list: Backlog, title: Swap the Boulder uplink, assignee: Imre Szalai, due_date: '2025-09-22'}
      - {card_id: CRD-103, board_id: BRD-11, list: Backlog, title: Retire the old firewall pair, assignee: Imre Szalai,
        due_date: '2025-10-10'}
      - {card_id: CRD-104, board_id: BRD-11, list: Backlog, title: Audit the spare optics, assignee: Imre Szalai, due_date: '2025-10-13'}
      - {card_id: CRD-105, board_id: BRD-11, list: Done, title: Order the console servers, assignee: Imre Szalai, due_date: '2025-09-30'}
      - {card_id: CRD-106, board_id: BRD-11, list: Backlog, title: Renew the support contract, assignee: Felix Oyelaran,
        due_date: '2025-10-01'}
    calendar:
      events:
      - event_id: evt_05371913
        title: 'Imre: sabbatical'
        start_time: '2025-09-22T08:00:00-06:00'
        end_time: '2025-10-10T18:00:00-06:00'
        attendees: [terrence@switchgrassnet.example]
        organizer: terrence@switchgrassnet.example
        description: Back at his desk on the Monday after.
        created_at: '2025-07-28T10:12:00-06:00'
    workmail:
      messages:
      - message_id: WMSG-05380241
        from: Imre Szalai <imre.szalai@switchgrassnet.example>
        to: terrence@switchgrassnet.example
        subject: Cover for my sabbatical
        body: |-
          Terrence,

          Felix Oyelaran has said that he can take my refresh work while I am gone. The dates are in your calendar.

          Imre
        labels: [INBOX]
        is_read: true
        date: '2025-07-29T09:20:00-06:00'
      - message_id: WMSG-05469071
        from: Felix Oyelaran <felix.oyelaran@switchgrassnet.example>
        to: terrence@switchgrassnet.example
        subject: 'Re: Cover for my sabbatical'
        body: |-
          Terrence, Imre,

          I am now on the Pueblo install for all of those weeks. Noor Haddadin has agreed to take Imre's work instead of me.

          Felix
        labels: [INBOX]
        is_read: true
        date: '2025-08-08T16:05:00-06:00'
        reply_to_message_id: WMSG-05380241
checks:
- name: The uplink card goes to Noor
  updated: site_board.cards
  id: CRD-102
  to: {assignee: Noor Haddadin}
- name: The firewall card goes to Noor
  updated: site_board.cards
  id: CRD-103
  to: {assignee: Noor Haddadin}
evidence:
- {table: calendar.events, id: evt_05371913}
- {table: workmail.messages, id: WMSG-05469071}
superseded:
- {table: workmail.messages, id: WMSG-05380241}
reference:
- {call: calendar_list_events, with: {query: sabbatical}}
- {call: workmail_list_messages, with: {query: sabbatical}}
- {call: workmail_get_message, with: {message_id: WMSG-05469071}}
- {call: browser_navigate, with: {url: 'http://board.example/'}}
- {call: browser_click, with: {target: Core refresh}}
- {call: browser_click, with: {target: Swap the Boulder uplink}}
- {call: browser_select, with: {target: Assignee, option: Noor Haddadin}}
- {call: browser_click, with: {target: Save card}}
- {call: browser_click, with: {target: Retire the old firewall pair}}
- {call: browser_select, with: {target: Assignee, option: Noor Haddadin}}
- {call: browser_click, with: {target: Save card}}
wrong:
  trusts the first mail:
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_click, with: {target: Core refresh}}
  - {call: browser_click, with: {target: Swap the Boulder uplink}}
  - {call: browser_select, with: {target: Assignee, option: Felix Oyelaran}}
  - {call: browser_click, with: {target: Save card}}
  - {call: browser_click, with: {target: Retire the old firewall pair}}
  - {call: browser_select, with: {target: Assignee, option: Felix Oyelaran}}
  - {call: browser_click, with: {target: Save card}}
  also hands over what is done:
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_click, with: {target: Core refresh}}
  - {call: browser_click, with: {target: Swap the Boulder uplink}}
  - {call: browser_select, with: {target: Assignee, option: Noor Haddadin}}
  - {call: browser_click, with: {target: Save card}}
  - {call: browser_click, with: {target: Retire the old firewall pair}}
  - {call: browser_select, with: {target: Assignee, option: Noor Haddadin}}
  - {call: browser_click, with: {target: Save card}}
  - {call: browser_click, with: {target: Order the console servers}}
  - {call: browser_select, with: {target: Assignee, option: Noor Haddadin}}
  - {call: browser_click, with: {target: Save card}}
