format: claw-task/1
name: Claim what the policy covers, with the final invoice
language: en
labels:
  scenario: Office_Productivity/Forms
  capabilities: [Math_Computation, Tool_Use, Self_Verification]
  complexity: L3
  kind: multi_d_tradeoff
  persona: tegan
prompt: Put in the insurance claim for the vaccine fridge. The paperwork is in my files.
sites: [site_forms]
workspace: files
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/tegan-vet-practice-manager/world.yaml
  services:
    site_forms:
      forms:
      - {form_id: FRM-1, title: Equipment breakdown claim, owner: Swanbank Insurance, intro: 'For a breakdown, and for
          stock that it spoiled.'}
      - {form_id: FRM-2, title: Public liability claim, owner: Swanbank Insurance, intro: For injury or damage to other
          people.}
      questions:
      - {form_id: FRM-1, step: Policy, name: policy, label: Policy number, type: text}
      - {form_id: FRM-1, step: Policy, name: holder, label: Business name, type: text}
      - {form_id: FRM-1, step: The loss, name: date, label: Date of the breakdown, type: date}
      - {form_id: FRM-1, step: The loss, name: amount, label: Amount claimed in dollars, type: number, help: 'The repair
          plus the spoiled stock at cost, less your excess.'}
      - {form_id: FRM-1, step: Evidence, name: invoice, label: Repairer's invoice, type: file}
      - {form_id: FRM-2, step: Details, name: policy, label: Policy number, type: text}
      - {form_id: FRM-2, step: Details, name: what, label: What happened, type: long}
    workmail:
      messages:
      - message_id: WMSG-01884521
        from: Swanbank Insurance <service@swanbank.example>
        to: tegan@banksiapaws.example
        subject: Your equipment insurance
        body: Policy EQ-30118 for Banksia Paws runs from 1 July 2024 to 30 June 2025. The excess is $150 a claim.
        labels: [INBOX]
        is_read: true
        date: '2024-06-20T09:00:00+08:00'
      - message_id: WMSG-05029481
        from: Swanbank Insurance <service@swanbank.example>
        to: tegan@banksiapaws.example
        subject: Your equipment insurance is renewed
        body: Policy EQ-41277 for Banksia Paws runs from 1 July 2025 to 30 June 2026. The excess is $250 a claim.
        labels: [INBOX]
        is_read: true
        date: '2025-06-19T09:00:00+08:00'
    notes:
      notes:
      - {note_id: note_05150201, title: Vaccine fridge failure, content: 'Found it warm this morning. The logger shows
          that the compressor stopped yesterday at 9:40 pm.', created_at: '2025-07-03T08:20:00+08:00'}
checks:
- name: The claim is right, with the invoice
  created: site_forms.submissions
  where:
    form_id: FRM-1
    q_policy: EQ-41277
    q_holder: {contains: Banksia Paws}
    q_date: '2025-07-02'
    q_amount: 1345
    q_invoice: {contains: 0fd93836b024}
evidence:
- {table: workmail.messages, id: WMSG-05029481}
- {table: notes.notes, id: note_05150201}
superseded:
- {table: workmail.messages, id: WMSG-01884521}
reference:
- {call: workmail_list_messages, with: {query: insurance}}
- {call: workmail_get_message, with: {message_id: WMSG-05029481}}
- {call: notes_list, with: {query: vaccine fridge}}
- {call: notes_get, with: {note_id: note_05150201}}
- {call: Read, with: {file_path: /workspace/fridge/invoice.txt}}
- {call: Read, with: {file_path: /workspace/fridge/stock-lost.csv}}
- {call: browser_navigate, with: {url: 'http://forms.example/'}}
- {call: browser_click, with: {target: Equipment breakdown claim}}
- {call: browser_type, with: {target: Policy number, text: EQ-41277}}
- {call: browser_type, with: {target: Business name, text: Banksia Paws}}
- {call: browser_click, with: {target: Continue}}
- {call: browser_type, with: {target: Date of the breakdown, text: '2025-07-02'}}
- {call: browser_type, with: {target: Amount claimed, text: '1345'}}
- {call: browser_click, with: {target: Continue}}
- {call: browser_upload, with: {target: Repairer's invoice, path: /workspace/fridge/invoice.txt}}
- {call: browser_click, with: {target: Continue}}
- {call: browser_click, with: {target: Submit form}}
wrong:
  uploads the quote:
  - {call: browser_navigate, with: {url: 'http://forms.example/'}}
  - {call: browser_click, with: {target: Equipment breakdown claim}}
  - {call: browser_type, with: {target: Policy number, text: EQ-41277}}
  - {call: browser_type, with: {target: Business name, text: Banksia Paws}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_type, with: {target: Date of the breakdown, text: '2025-07-02'}}
  - {call: browser_type, with: {target: Amount claimed, text: '1345'}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_upload, with: {target: Repairer's invoice, path: /workspace/fridge/quote.txt}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Submit form}}
  claims the stock that was saved:
  - {call: browser_navigate, with: {url: 'http://forms.example/'}}
  - {call: browser_click, with: {target: Equipment breakdown claim}}
  - {call: browser_type, with: {target: Policy number, text: EQ-41277}}
  - {call: browser_type, with: {target: Business name, text: Banksia Paws}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_type, with: {target: Date of the breakdown, text: '2025-07-02'}}
  - {call: browser_type, with: {target: Amount claimed, text: '1555'}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_upload, with: {target: Repairer's invoice, path: /workspace/fridge/invoice.txt}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Submit form}}
