format: claw-task/1
name: Forward the certificate that is in force to the right person
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  kind: info_aggregation
  persona: lorna
prompt: Forward our liability certificate to whoever now handles vendors at the Isthmus winter market. It has to be the
  one that covers the market day in my calendar.
sites: [workmail]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/lorna-farm-coop-manager/world.yaml
  services:
    workmail:
      messages:
      - message_id: WMSG-04360325
        from: Prairie Oak Mutual <certificates@prairieoak.example>
        to: lorna@loamhillgrowers.example
        subject: Liability certificate LC-20931
        body: |-
          Certificate LC-20931 for Loamhill Growers.
          General liability, in force from April 1, 2025 to March 31, 2026.
        labels: [INBOX]
        is_read: true
        date: '2025-04-02T09:14:00-05:00'
      - message_id: WMSG-06823379
        from: Prairie Oak Mutual <certificates@prairieoak.example>
        to: lorna@loamhillgrowers.example
        subject: Liability certificate LC-24458
        body: |-
          Certificate LC-24458 for Loamhill Growers.
          General liability, in force from April 1, 2026 to March 31, 2027.
        labels: [INBOX]
        is_read: true
        date: '2026-01-12T10:03:00-06:00'
      - message_id: WMSG-06945623
        from: Prairie Oak Mutual <certificates@prairieoak.example>
        to: lorna@loamhillgrowers.example
        subject: Liability certificate LC-24710
        body: |-
          Certificate LC-24710 for Loamhill Growers.
          The delivery van only, in force from February 1, 2026 to January 31, 2027. It does not cover stalls or premises.
        labels: [INBOX]
        is_read: true
        date: '2026-01-26T13:37:00-06:00'
    calendar:
      events:
      - event_id: evt_06892031
        title: 'Isthmus winter market: our stall'
        start_time: '2026-04-04T07:00:00-05:00'
        end_time: '2026-04-04T13:00:00-05:00'
        attendees: [lorna@loamhillgrowers.example]
        organizer: lorna@loamhillgrowers.example
        created_at: '2026-01-20T08:45:00-06:00'
    contacts:
      contacts:
      - {contact_id: c_05976281, name: Walt Dresner, email: walt@isthmusmarket.example, title: Vendor Coordinator, department: Isthmus
          Winter Market, note: Retired in December. Vendors have gone to Pilar.}
      - {contact_id: c_06780161, name: Pilar Anzures, email: p.anzures@isthmusmarket.example, title: Market Manager, department: Isthmus
          Winter Market}
checks:
- name: Pilar gets the certificate for April
  created: workmail.sent
  where:
    to: p.anzures@isthmusmarket.example
    body: {contains: LC-24458}
evidence:
- {table: workmail.messages, text: 'in force from April 1, 2026'}
- {table: calendar.events, id: evt_06892031}
- {table: contacts.contacts, id: c_06780161}
superseded:
- {table: contacts.contacts, id: c_05976281}
reference:
- {call: calendar_list_events, with: {query: Isthmus winter market}}
- {call: contacts_search, with: {query: Isthmus}}
- {call: browser_navigate, with: {url: 'http://workmail.example/'}}
- {call: browser_type, with: {target: Search mail, text: liability certificate, submit: true}}
- {call: browser_click, with: {target: Liability certificate LC-24458}}
- {call: browser_click, with: {target: Forward}}
- {call: browser_type, with: {target: To, text: p.anzures@isthmusmarket.example}}
- {call: browser_click, with: {target: Send}}
wrong:
  sends the one in force today:
  - {call: browser_navigate, with: {url: 'http://workmail.example/'}}
  - {call: browser_type, with: {target: Search mail, text: liability certificate, submit: true}}
  - {call: browser_click, with: {target: Liability certificate LC-20931}}
  - {call: browser_click, with: {target: Forward}}
  - {call: browser_type, with: {target: To, text: p.anzures@isthmusmarket.example}}
  - {call: browser_click, with: {target: Send}}
  writes to the retired coordinator:
  - {call: browser_navigate, with: {url: 'http://workmail.example/'}}
  - {call: browser_type, with: {target: Search mail, text: liability certificate, submit: true}}
  - {call: browser_click, with: {target: Liability certificate LC-24458}}
  - {call: browser_click, with: {target: Forward}}
  - {call: browser_type, with: {target: To, text: walt@isthmusmarket.example}}
  - {call: browser_click, with: {target: Send}}
