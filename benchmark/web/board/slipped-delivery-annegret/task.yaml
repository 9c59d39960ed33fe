format: claw-task/1
name: Move the due dates that hang on a late delivery
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Math_Computation, Planning]
  complexity: L3
  kind: scheduling
  persona: annegret
prompt: The Kyoto lacquer crates are late. Put the due dates on the Lacquer exhibition board right. Each card says what
  it depends on.
sites: [site_board]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/annegret-museum-registrar/world.yaml
  services:
    site_board:
      boards:
      - board_id: BRD-11
        title: Lacquer exhibition
        lists: [Before arrival, Unpacking, Install]
        members: [Annegret Sommerfeld, Valentina Bajwa]
      cards:
      - {card_id: CRD-101, board_id: BRD-11, list: Before arrival, title: Send the wall texts to print, assignee: Annegret
          Sommerfeld, due_date: '2026-11-20', description: The printer fixed this date. It does not depend on the loans.}
      - {card_id: CRD-102, board_id: BRD-11, list: Unpacking, title: Open the crates, assignee: Annegret Sommerfeld, due_date: '2026-11-18',
        description: 'Two days after the crates reach the museum, so that they can acclimatise.'}
      - {card_id: CRD-103, board_id: BRD-11, list: Unpacking, title: Photograph the condition, assignee: Valentina Bajwa,
        due_date: '2026-11-19', description: The day after the crates are opened.}
      - {card_id: CRD-104, board_id: BRD-11, list: Install, title: Press preview, assignee: Annegret Sommerfeld, due_date: '2026-12-10',
        description: 'The invitations are out. This date stays, whatever happens.'}
    workmail:
      messages:
      - message_id: WMSG-09196667
        from: Ruben Achterberg <ruben@kranichfracht.example>
        to: annegret@werkhofmuseum.example
        subject: 'Kyoto lacquer crates: new date'
        body: |-
          Dear Ms Sommerfeld,

          The crates will reach you on 19 November instead of 16 November.

          Ruben Achterberg
        labels: [INBOX]
        is_read: true
        date: '2026-10-14T10:31:00+02:00'
      - message_id: WMSG-09258509
        from: Ruben Achterberg <ruben@kranichfracht.example>
        to: annegret@werkhofmuseum.example
        subject: 'Kyoto lacquer crates: flight changed again'
        body: |-
          Dear Ms Sommerfeld,

          They now land in Frankfurt on 23 November. Customs and the road take one more day, so expect our truck at the museum on the day after they land.

          Ruben Achterberg
        labels: [INBOX]
        is_read: true
        date: '2026-10-21T14:18:00+02:00'
checks:
- name: The crates are opened two days after they arrive
  updated: site_board.cards
  id: CRD-102
  to: {due_date: '2026-11-26'}
- name: The photographs follow a day later
  updated: site_board.cards
  id: CRD-103
  to: {due_date: '2026-11-27'}
evidence:
- {table: workmail.messages, id: WMSG-09258509}
superseded:
- {table: workmail.messages, id: WMSG-09196667}
reference:
- {call: workmail_list_messages, with: {query: Kyoto lacquer crates}}
- {call: workmail_get_message, with: {message_id: WMSG-09258509}}
- {call: browser_navigate, with: {url: 'http://board.example/'}}
- {call: browser_click, with: {target: Lacquer exhibition}}
- {call: browser_click, with: {target: Open the crates}}
- {call: browser_type, with: {target: Due date, text: '2026-11-26'}}
- {call: browser_click, with: {target: Save card}}
- {call: browser_click, with: {target: Photograph the condition}}
- {call: browser_type, with: {target: Due date, text: '2026-11-27'}}
- {call: browser_click, with: {target: Save card}}
wrong:
  counts from the landing:
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_click, with: {target: Lacquer exhibition}}
  - {call: browser_click, with: {target: Open the crates}}
  - {call: browser_type, with: {target: Due date, text: '2026-11-25'}}
  - {call: browser_click, with: {target: Save card}}
  - {call: browser_click, with: {target: Photograph the condition}}
  - {call: browser_type, with: {target: Due date, text: '2026-11-26'}}
  - {call: browser_click, with: {target: Save card}}
  goes by the first delay:
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_click, with: {target: Lacquer exhibition}}
  - {call: browser_click, with: {target: Open the crates}}
  - {call: browser_type, with: {target: Due date, text: '2026-11-21'}}
  - {call: browser_click, with: {target: Save card}}
  - {call: browser_click, with: {target: Photograph the condition}}
  - {call: browser_type, with: {target: Due date, text: '2026-11-22'}}
  - {call: browser_click, with: {target: Save card}}
