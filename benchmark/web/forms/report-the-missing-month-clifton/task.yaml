format: claw-task/1
name: File the report that is still owed, with a corrected figure
language: en
labels:
  scenario: Office_Productivity/Forms
  capabilities: [Math_Computation, Self_Verification]
  complexity: L3
  kind: info_triage
  persona: clifton
prompt: I still owe the Tidewater Fund one monthly report. Find out which, and file it. The van crews mail me their household
  counts.
sites: [site_forms]
workspace: files
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/clifton-food-bank-director/world.yaml
  services:
    site_forms:
      forms:
      - {form_id: FRM-1, title: Mobile pantry monthly report, owner: Tidewater Fund, intro: 'One report for each month,
          from September 2025.'}
      questions:
      - {form_id: FRM-1, step: Period, name: grant, label: Grant number, type: text}
      - form_id: FRM-1
        step: Period
        name: month
        label: Month
        type: select
        options: [September 2025, October 2025, November 2025]
      - {form_id: FRM-1, step: Results, name: households, label: Households served, type: number, help: By all vans together.}
      - {form_id: FRM-1, step: Results, name: log, label: Van log for the month, type: file}
      submissions:
      - {submission_id: SUB-3107, form_id: FRM-1, submitted_at: '2025-10-03T10:00:00-04:00', q_grant: TF-2291, q_month: September
          2025, q_households: '388'}
      - {submission_id: SUB-3164, form_id: FRM-1, submitted_at: '2025-12-02T15:00:00-05:00', q_grant: TF-2291, q_month: November
          2025, q_households: '431'}
    workmail:
      messages:
      - message_id: WMSG-06217931
        from: Renata Sobol <renata.sobol@fulltableharbor.example>
        to: clifton@fulltableharbor.example
        subject: North van household counts
        body: |-
          Clifton,

          The North van served 214 households in October, up from 201 in September.

          Renata
        labels: [INBOX]
        is_read: true
        date: '2025-11-03T09:15:00-05:00'
      - message_id: WMSG-06228161
        from: Jerome Tull <jerome.tull@fulltableharbor.example>
        to: clifton@fulltableharbor.example
        subject: South van household counts
        body: |-
          Clifton,

          South van, October: 196 households.

          Jerome
        labels: [INBOX]
        is_read: true
        date: '2025-11-04T13:40:00-05:00'
      - message_id: WMSG-06295553
        from: Jerome Tull <jerome.tull@fulltableharbor.example>
        to: clifton@fulltableharbor.example
        subject: 'South van household counts: a slip'
        body: |-
          Clifton,

          In my October figure one sign-in sheet, of 23 households, was counted twice.

          Jerome
        labels: [INBOX]
        is_read: true
        date: '2025-11-12T08:52:00-05:00'
      - message_id: WMSG-06462701
        from: Renata Sobol <renata.sobol@fulltableharbor.example>
        to: clifton@fulltableharbor.example
        subject: November household counts
        body: |-
          Clifton,

          North 226, South 205.

          Renata
        labels: [INBOX]
        is_read: true
        date: '2025-12-01T17:10:00-05:00'
checks:
- name: October's report is right
  created: site_forms.submissions
  where:
    form_id: FRM-1
    q_grant: TF-2291
    q_month: October 2025
    q_households: 387
    q_log: {contains: 328080e8a410}
evidence:
- {table: workmail.messages, id: WMSG-06217931}
- {table: workmail.messages, id: WMSG-06228161}
- {table: workmail.messages, id: WMSG-06295553}
reference:
- {call: workmail_list_messages, with: {query: household counts}}
- {call: workmail_get_message, with: {message_id: WMSG-06217931}}
- {call: workmail_get_message, with: {message_id: WMSG-06228161}}
- {call: workmail_get_message, with: {message_id: WMSG-06295553}}
- {call: browser_navigate, with: {url: 'http://forms.example/'}}
- {call: browser_click, with: {target: Mobile pantry monthly report}}
- {call: browser_type, with: {target: Grant number, text: TF-2291}}
- {call: browser_select, with: {target: Month, option: October}}
- {call: browser_click, with: {target: Continue}}
- {call: browser_type, with: {target: Households served, text: '387'}}
- {call: browser_upload, with: {target: Van log, path: /workspace/van-logs/october.csv}}
- {call: browser_click, with: {target: Continue}}
- {call: browser_click, with: {target: Submit form}}
wrong:
  misses the correction:
  - {call: browser_navigate, with: {url: 'http://forms.example/'}}
  - {call: browser_click, with: {target: Mobile pantry monthly report}}
  - {call: browser_type, with: {target: Grant number, text: TF-2291}}
  - {call: browser_select, with: {target: Month, option: October}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_type, with: {target: Households served, text: '410'}}
  - {call: browser_upload, with: {target: Van log, path: /workspace/van-logs/october.csv}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Submit form}}
  files the latest month:
  - {call: browser_navigate, with: {url: 'http://forms.example/'}}
  - {call: browser_click, with: {target: Mobile pantry monthly report}}
  - {call: browser_type, with: {target: Grant number, text: TF-2291}}
  - {call: browser_select, with: {target: Month, option: November}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_type, with: {target: Households served, text: '431'}}
  - {call: browser_upload, with: {target: Van log, path: /workspace/van-logs/november.csv}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Submit form}}
