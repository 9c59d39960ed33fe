format: claw-task/1
name: Choose the form that applies, and fill it from a plan and a mail
language: en
labels:
  scenario: Office_Productivity/Forms
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  kind: info_aggregation
  persona: dante
prompt: Apply for our sidewalk patio permit for this season, for the layout that the landlord agreed to. The plans are
  in my files.
sites: [site_forms]
workspace: files
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/dante-restaurant-owner/world.yaml
  services:
    site_forms:
      forms:
      - {form_id: FRM-1, title: 'Sidewalk patio: renewal', owner: Office of Public Ways, intro: Only if you held a permit
          last season and your number of seats is unchanged.}
      - {form_id: FRM-2, title: 'Sidewalk patio: new or changed', owner: Office of Public Ways, intro: 'For a first permit,
          or for any change in the number of seats.'}
      questions:
      - {form_id: FRM-1, step: Permit, name: permit, label: Last season's permit, type: text}
      - {form_id: FRM-1, step: Layout, name: seats, label: Number of seats, type: number}
      - form_id: FRM-1
        step: Layout
        name: fittings
        label: Fittings
        type: checkboxes
        options: [Heaters, Planters, Umbrellas]
        optional: true
      - {form_id: FRM-1, step: Layout, name: plan, label: Plan, type: file}
      - {form_id: FRM-2, step: Business, name: business, label: Business name, type: text}
      - {form_id: FRM-2, step: Business, name: permit, label: Last season's permit, type: text, optional: true, help: Give
          it if you held one.}
      - {form_id: FRM-2, step: Layout, name: seats, label: Number of seats, type: number}
      - form_id: FRM-2
        step: Layout
        name: fittings
        label: Fittings
        type: checkboxes
        options: [Heaters, Planters, Umbrellas]
        optional: true
      - {form_id: FRM-2, step: Layout, name: plan, label: Plan, type: file}
    workmail:
      messages:
      - message_id: WMSG-04412573
        from: Office of Public Ways <permits@publicways.example>
        to: dante@figandladle.example
        subject: Sidewalk patio permit granted
        body: Permit SP-60914 allows Fig & Ladle 16 seats on the sidewalk until October 31, 2025.
        labels: [INBOX]
        is_read: true
        date: '2025-04-08T10:22:00-05:00'
      - message_id: WMSG-07266023
        from: Ingrid Voskuijlen <ingrid@cortlandestates.example>
        to: dante@figandladle.example
        subject: Your patio plans
        body: |-
          Dante,

          As your landlord I cannot have anything round the corner, where it would block the tenants' door. The other plan is fine as it is drawn.

          Ingrid
        labels: [INBOX]
        is_read: true
        date: '2026-03-04T15:37:00-06:00'
checks:
- name: A changed permit is asked for, with the second plan
  created: site_forms.submissions
  where:
    form_id: FRM-2
    q_business:
      contains: [Fig, Ladle]
    q_permit: SP-60914
    q_seats: 18
    q_fittings: [Planters, Umbrellas]
    q_plan: {contains: ca49abb95338}
evidence:
- {table: workmail.messages, id: WMSG-04412573}
- {table: workmail.messages, id: WMSG-07266023}
reference:
- {call: workmail_list_messages, with: {query: patio}}
- {call: workmail_get_message, with: {message_id: WMSG-04412573}}
- {call: workmail_get_message, with: {message_id: WMSG-07266023}}
- {call: Glob, with: {pattern: patio/*}}
- {call: Read, with: {file_path: /workspace/patio/plan-1.txt}}
- {call: Read, with: {file_path: /workspace/patio/plan-2.txt}}
- {call: browser_navigate, with: {url: 'http://forms.example/'}}
- {call: browser_click, with: {target: new or changed}}
- {call: browser_type, with: {target: Business name, text: Fig & Ladle}}
- {call: browser_type, with: {target: Last season's permit, text: SP-60914}}
- {call: browser_click, with: {target: Continue}}
- {call: browser_type, with: {target: Number of seats, text: '18'}}
- {call: browser_click, with: {target: Planters}}
- {call: browser_click, with: {target: Umbrellas}}
- {call: browser_upload, with: {target: Plan, path: /workspace/patio/plan-2.txt}}
- {call: browser_click, with: {target: Continue}}
- {call: browser_click, with: {target: Submit form}}
wrong:
  renews:
  - {call: browser_navigate, with: {url: 'http://forms.example/'}}
  - {call: browser_click, with: {target: renewal}}
  - {call: browser_type, with: {target: Last season's permit, text: SP-60914}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_type, with: {target: Number of seats, text: '18'}}
  - {call: browser_click, with: {target: Planters}}
  - {call: browser_click, with: {target: Umbrellas}}
  - {call: browser_upload, with: {target: Plan, path: /workspace/patio/plan-2.txt}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Submit form}}
  sends the larger plan:
  - {call: browser_navigate, with: {url: 'http://forms.example/'}}
  - {call: browser_click, with: {target: new or changed}}
  - {call: browser_type, with: {target: Business name, text: Fig & Ladle}}
  - {call: browser_type, with: {target: Last season's permit, text: SP-60914}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_type, with: {target: Number of seats, text: '28'}}
  - {call: browser_click, with: {target: Planters}}
  - {call: browser_click, with: {target: Heaters}}
  - {call: browser_upload, with: {target: Plan, path: /workspace/patio/plan-1.txt}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Submit form}}
