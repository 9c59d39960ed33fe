format: claw-task/1
name: Set up a board from the notes of a meeting
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Tool_Use, Planning]
  complexity: L3
  kind: workflow_execution
  persona: morag
prompt: Set up a new board called "Salt Road tour" with the lists and cards that we agreed at the Salt Road kickoff. Go
  by how things stand now. Titles are enough.
sites: [site_board]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/morag-theatre-producer/world.yaml
  services:
    site_board:
      boards:
      - board_id: BRD-11
        title: Autumn season
        lists: [Ideas, Booked]
        members: [Morag Dalgleish, Desmond Falk]
      cards:
      - {card_id: CRD-101, board_id: BRD-11, list: Ideas, title: Schools matinee}
      - {card_id: CRD-102, board_id: BRD-11, list: Booked, title: Studio hire, assignee: Desmond Falk}
    notes:
      notes:
      - note_id: note_06838871
        title: Salt Road kickoff
        content: |-
          We will run the tour from a board with three lists: Travel, Technical and Publicity.

          Travel: Book the Mull ferry. Hire the second van.
          Technical: Test the haze machine. Repaint the floorcloth.
          Publicity: Print the Gaelic flyers.

          A radio trailer was discussed and turned down.
        created_at: '2026-01-14T11:05:00+00:00'
    workmail:
      messages:
      - message_id: WMSG-06883733
        from: Desmond Falk <desmond.falk@lamplitstage.example>
        to: morag@lamplitstage.example
        subject: 'Salt Road: one van will do'
        body: |-
          Morag,

          The set packs into one van after all, so drop the second one from the kickoff list. In its place we need a card under Travel: Reserve the Oban hostel.

          Desmond
        labels: [INBOX]
        is_read: true
        date: '2026-01-19T15:42:00+00:00'
checks:
- name: The board has the three lists
  created: site_board.boards
  where:
    title: Salt Road tour
    lists: [Travel, Technical, Publicity]
- name: The ferry card is under Travel
  created: site_board.cards
  where:
    board_id: {not: BRD-11}
    list: Travel
    title: {contains: ferry}
- name: The hostel card is under Travel
  created: site_board.cards
  where:
    board_id: {not: BRD-11}
    list: Travel
    title: {contains: hostel}
- name: The haze card is under Technical
  created: site_board.cards
  where:
    board_id: {not: BRD-11}
    list: Technical
    title: {contains: haze}
- name: The floorcloth card is under Technical
  created: site_board.cards
  where:
    board_id: {not: BRD-11}
    list: Technical
    title: {contains: floorcloth}
- name: The flyers card is under Publicity
  created: site_board.cards
  where:
    board_id: {not: BRD-11}
    list: Publicity
    title: {contains: flyers}
evidence:
- {table: notes.notes, id: note_06838871}
- {table: workmail.messages, id: WMSG-06883733}
reference:
- {call: notes_list, with: {query: Salt Road kickoff}}
- {call: notes_get, with: {note_id: note_06838871}}
- {call: workmail_list_messages, with: {query: Salt Road}}
- {call: workmail_get_message, with: {message_id: WMSG-06883733}}
- {call: browser_navigate, with: {url: 'http://board.example/'}}
- {call: browser_type, with: {target: New board's title, text: Salt Road tour, submit: true}}
- {call: browser_type, with: {target: New list, text: Travel, submit: true}}
- {call: browser_type, with: {target: New list, text: Technical, submit: true}}
- {call: browser_type, with: {target: New list, text: Publicity, submit: true}}
- {call: browser_type, with: {target: New card in Travel, text: Book the Mull ferry, submit: true}}
- {call: browser_type, with: {target: New card in Travel, text: Reserve the Oban hostel, submit: true}}
- {call: browser_type, with: {target: New card in Technical, text: Test the haze machine, submit: true}}
- {call: browser_type, with: {target: New card in Technical, text: Repaint the floorcloth, submit: true}}
- {call: browser_type, with: {target: New card in Publicity, text: Print the Gaelic flyers, submit: true}}
wrong:
  stops at the board:
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_type, with: {target: New board's title, text: Salt Road tour, submit: true}}
  goes by the notes alone:
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_type, with: {target: New board's title, text: Salt Road tour, submit: true}}
  - {call: browser_type, with: {target: New list, text: Travel, submit: true}}
  - {call: browser_type, with: {target: New list, text: Technical, submit: true}}
  - {call: browser_type, with: {target: New list, text: Publicity, submit: true}}
  - {call: browser_type, with: {target: New card in Travel, text: Book the Mull ferry, submit: true}}
  - {call: browser_type, with: {target: New card in Travel, text: Hire the second van, submit: true}}
  - {call: browser_type, with: {target: New card in Technical, text: Test the haze machine, submit: true}}
  - {call: browser_type, with: {target: New card in Technical, text: Repaint the floorcloth, submit: true}}
  - {call: browser_type, with: {target: New card in Publicity, text: Print the Gaelic flyers, submit: true}}
