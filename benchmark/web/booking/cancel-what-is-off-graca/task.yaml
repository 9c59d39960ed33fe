format: claw-task/1
name: Cancel only the reservations whose occasion is off
language: en
labels:
  scenario: Daily_Life/Booking
  capabilities: [Logic_Reasoning, Self_Verification]
  complexity: L3
  kind: info_triage
  persona: graca
prompt: Some of the tastings that I reserved tables for have fallen through. Cancel the reservations that I no longer
  need.
sites: [site_booking]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/graca-hotel-manager/world.yaml
  services:
    site_booking:
      places:
      - place_id: PL-21
        name: Adega do Largo
        kind: Wine bar
        area: Alfama
        price: €€
        capacity: 8
        features: [Cellar room]
        times: ['16:00', '17:00', '18:00']
        description: Tables for tastings, with glasses provided.
      - place_id: PL-22
        name: Casa do Sal
        kind: Restaurant
        area: Baixa
        price: €€
        capacity: 10
        features: [Step-free]
        times: ['12:00', '16:00', '19:00']
        description: A quiet back room.
      reservations:
      - {reservation_id: RSV-521, place_id: PL-21, date: '2025-09-24', time: '16:00', party: 4, name: Valadares, notes: Quinta
          Ventosa wines, status: confirmed}
      - {reservation_id: RSV-522, place_id: PL-22, date: '2025-09-26', time: '16:00', party: 4, name: Valadares, notes: Serra
          Alta cheeses, status: confirmed}
      - {reservation_id: RSV-523, place_id: PL-21, date: '2025-10-01', time: '16:00', party: 4, name: Valadares, notes: Olivais
          do Sul oils, status: confirmed}
      - {reservation_id: RSV-524, place_id: PL-22, date: '2025-10-03', time: '16:00', party: 4, name: Valadares, notes: Flor
          de Tavira salt, status: confirmed}
    workmail:
      messages:
      - message_id: WMSG-05732291
        from: Quinta Ventosa <visitas@quintaventosa.example>
        to: graca@andorinhaazul.example
        subject: Our tasting is off
        body: |-
          Dear Graca,

          The harvest has come early and we cannot be in Lisbon on the 24th.
        labels: [INBOX]
        is_read: true
        date: '2025-09-08T10:15:00+01:00'
      - message_id: WMSG-05769401
        from: Quinta Ventosa <visitas@quintaventosa.example>
        to: graca@andorinhaazul.example
        subject: The tasting after all
        body: |-
          Dear Graca,

          My sister can come in my place, so please keep the table for the 24th.
        labels: [INBOX]
        is_read: true
        date: '2025-09-12T17:20:00+01:00'
      - message_id: WMSG-05757773
        from: Serra Alta <queijos@serraalta.example>
        to: graca@andorinhaazul.example
        subject: Cheese tasting
        body: |-
          Dear Graca,

          We have stopped supplying hotels, so there is no point in meeting. I am sorry.
        labels: [INBOX]
        is_read: true
        date: '2025-09-11T09:02:00+01:00'
      - message_id: WMSG-05751185
        from: Olivais do Sul <ola@olivaisdosul.example>
        to: graca@andorinhaazul.example
        subject: 'Oil tasting: one fewer oil'
        body: |-
          Dear Graca,

          We have had to cancel the lemon oil this year, but will bring the other three on 1 October.
        labels: [INBOX]
        is_read: true
        date: '2025-09-10T14:44:00+01:00'
    notes:
      notes:
      - {note_id: note_05767301, title: Call with Flor de Tavira, content: 'They will post their salt samples instead
          of coming, so no tasting in October.', created_at: '2025-09-12T11:30:00+01:00'}
checks:
- name: The cheese table is cancelled
  updated: site_booking.reservations
  id: RSV-522
  to: {status: cancelled}
- name: The salt table is cancelled
  updated: site_booking.reservations
  id: RSV-524
  to: {status: cancelled}
evidence:
- {table: workmail.messages, id: WMSG-05769401}
- {table: workmail.messages, id: WMSG-05757773}
- {table: notes.notes, id: note_05767301}
superseded:
- {table: workmail.messages, id: WMSG-05732291}
reference:
- {call: workmail_list_messages, with: {query: tasting}}
- {call: workmail_get_message, with: {message_id: WMSG-05769401}}
- {call: workmail_get_message, with: {message_id: WMSG-05757773}}
- {call: workmail_get_message, with: {message_id: WMSG-05751185}}
- {call: notes_list, with: {query: tasting}}
- {call: notes_get, with: {note_id: note_05767301}}
- {call: browser_navigate, with: {url: 'http://booking.example/'}}
- {call: browser_click, with: {target: My reservations}}
- {call: browser_click, with: {target: Cancel RSV-522}}
- {call: browser_click, with: {target: Cancel RSV-524}}
wrong:
  misses that the wine is back on:
  - {call: browser_navigate, with: {url: 'http://booking.example/'}}
  - {call: browser_click, with: {target: My reservations}}
  - {call: browser_click, with: {target: Cancel RSV-521}}
  - {call: browser_click, with: {target: Cancel RSV-522}}
  - {call: browser_click, with: {target: Cancel RSV-524}}
  reads only the mail:
  - {call: browser_navigate, with: {url: 'http://booking.example/'}}
  - {call: browser_click, with: {target: My reservations}}
  - {call: browser_click, with: {target: Cancel RSV-522}}
