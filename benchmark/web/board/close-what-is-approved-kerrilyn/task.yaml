format: claw-task/1
name: Close only the cards whose approval stands
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Self_Verification]
  complexity: L3
  kind: conflict_detection
  persona: kerrilyn
prompt: On the Playground rebuild board, move to Done whatever is waiting for sign-off and has really been signed off
  by the playground inspector. Leave the rest.
sites: [site_board]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/kerrilyn-school-head/world.yaml
  services:
    site_board:
      boards:
      - board_id: BRD-11
        title: Playground rebuild
        lists: [Building, Waiting for sign-off, Done]
        members: [Kerrilyn Papas, Simone Eberhardt]
      cards:
      - {card_id: CRD-101, board_id: BRD-11, list: Waiting for sign-off, title: Climbing net, assignee: Simone Eberhardt}
      - {card_id: CRD-102, board_id: BRD-11, list: Waiting for sign-off, title: Shade sail, assignee: Simone Eberhardt}
      - {card_id: CRD-103, board_id: BRD-11, list: Waiting for sign-off, title: Sandpit edging, assignee: Simone Eberhardt}
      - {card_id: CRD-104, board_id: BRD-11, list: Waiting for sign-off, title: Flying fox, assignee: Simone Eberhardt}
      - {card_id: CRD-105, board_id: BRD-11, list: Building, title: Drinking fountain}
      - {card_id: CRD-106, board_id: BRD-11, list: Done, title: Site fence}
      comments:
      - {comment_id: CMT-11, card_id: CRD-103, author: Simone Eberhardt, text: 'The inspector rang today and took back
          her approval of this one: a sleeper has split since her visit.', timestamp: '2026-10-19T13:10:00+11:00'}
      - {comment_id: CMT-12, card_id: CRD-101, author: Simone Eberhardt, text: The builder says that the anchors are in.,
        timestamp: '2026-10-12T09:00:00+11:00'}
    workmail:
      messages:
      - message_id: WMSG-09186881
        from: Odile Marchbank <odile@safeplayaudits.example>
        to: kerrilyn@wattlebend.example
        subject: 'Playground inspector: first visit'
        body: |-
          Dear Ms Papas,

          The sandpit edging and the climbing net are approved. The shade sail needs its rear post braced first. The flying fox was not ready to test.

          Odile Marchbank
        labels: [INBOX]
        is_read: true
        date: '2026-10-13T16:20:00+11:00'
      - message_id: WMSG-09211151
        from: Odile Marchbank <odile@safeplayaudits.example>
        to: kerrilyn@wattlebend.example
        subject: 'Playground inspector: second visit'
        body: |-
          Dear Ms Papas,

          The post is braced, so the shade sail now passes. I will approve the flying fox once I have the load certificate, which I have not yet seen.

          Odile Marchbank
        labels: [INBOX]
        is_read: true
        date: '2026-10-16T11:45:00+11:00'
      - message_id: WMSG-09218453
        from: Gus Tarrant <gus@tarrantbuild.example>
        to: kerrilyn@wattlebend.example
        subject: 'Playground: all good'
        body: |-
          Kerrilyn, the flying fox is finished and as far as we are concerned it is signed off.

          Gus
        labels: [INBOX]
        is_read: true
        date: '2026-10-17T08:02:00+11:00'
checks:
- name: The climbing net is done
  updated: site_board.cards
  id: CRD-101
  to: {list: Done}
- name: The shade sail is done
  updated: site_board.cards
  id: CRD-102
  to: {list: Done}
evidence:
- {table: workmail.messages, id: WMSG-09186881}
- {table: workmail.messages, id: WMSG-09211151}
reference:
- {call: workmail_list_messages, with: {query: playground inspector}}
- {call: workmail_get_message, with: {message_id: WMSG-09186881}}
- {call: workmail_get_message, with: {message_id: WMSG-09211151}}
- {call: browser_navigate, with: {url: 'http://board.example/'}}
- {call: browser_click, with: {target: Playground rebuild}}
- {call: browser_click, with: {target: Sandpit edging}}
- {call: browser_navigate, with: {url: 'http://board.example/'}}
- {call: browser_click, with: {target: Playground rebuild}}
- {call: browser_click, with: {target: Climbing net}}
- {call: browser_select, with: {target: List, option: Done}}
- {call: browser_click, with: {target: Save card}}
- {call: browser_click, with: {target: Shade sail}}
- {call: browser_select, with: {target: List, option: Done}}
- {call: browser_click, with: {target: Save card}}
wrong:
  never reads the comments:
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_click, with: {target: Playground rebuild}}
  - {call: browser_click, with: {target: Climbing net}}
  - {call: browser_select, with: {target: List, option: Done}}
  - {call: browser_click, with: {target: Save card}}
  - {call: browser_click, with: {target: Shade sail}}
  - {call: browser_select, with: {target: List, option: Done}}
  - {call: browser_click, with: {target: Save card}}
  - {call: browser_click, with: {target: Sandpit edging}}
  - {call: browser_select, with: {target: List, option: Done}}
  - {call: browser_click, with: {target: Save card}}
  believes the builder:
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_click, with: {target: Playground rebuild}}
  - {call: browser_click, with: {target: Climbing net}}
  - {call: browser_select, with: {target: List, option: Done}}
  - {call: browser_click, with: {target: Save card}}
  - {call: browser_click, with: {target: Shade sail}}
  - {call: browser_select, with: {target: List, option: Done}}
  - {call: browser_click, with: {target: Save card}}
  - {call: browser_click, with: {target: Flying fox}}
  - {call: browser_select, with: {target: List, option: Done}}
  - {call: browser_click, with: {target: Save card}}
