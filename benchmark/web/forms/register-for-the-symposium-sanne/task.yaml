format: claw-task/1
name: Register with the approved abstract and a workshop that fits
language: en
labels:
  scenario: Office_Productivity/Forms
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  kind: constraint_solving
  persona: sanne
prompt: Register me for the Shorebird Symposium, at the lowest rate that I qualify for and with the abstract that was
  approved. Sign me up for every workshop that I am free for.
sites: [site_forms]
workspace: files
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/sanne-doctoral-student/world.yaml
  services:
    site_forms:
      forms:
      - {form_id: FRM-1, title: Shorebird Symposium registration, owner: Wader Study Circle, intro: 'Texel, 18 to 20 September
          2026.'}
      questions:
      - {form_id: FRM-1, step: About you, name: name, label: Full name, type: text}
      - {form_id: FRM-1, step: About you, name: email, label: Institute e-mail, type: email}
      - form_id: FRM-1
        step: Rate
        name: rate
        label: Rate
        type: radio
        options: ['Standard, €240', 'Student, €150', 'Student member, €95']
        help: Doctoral candidates count as students.
      - {form_id: FRM-1, step: Rate, name: member, label: Membership number, type: text, optional: true, help: Needed
          for the member rate.}
      - form_id: FRM-1
        step: Programme
        name: workshops
        label: Workshops
        type: checkboxes
        options: ['Tagging, 19 September 09:00 to 11:00', 'Statistics, 19 September 13:00 to 15:00', 'Drones, 20 September
            10:00 to 12:00']
        optional: true
      - {form_id: FRM-1, step: Programme, name: abstract, label: Abstract, type: file}
    stumail:
      messages:
      - message_id: STUM-07062821
        from: Wader Study Circle <members@wadercircle.example>
        to: sanne@waddenrand.example
        subject: Your membership for 2026
        body: |-
          Dear Sanne,

          Your membership WSC-7306 is paid until 31 December. It gets you the member rate at the Shorebird Symposium.
        labels: [INBOX]
        is_read: true
        date: '2026-02-09T10:10:00+01:00'
      - message_id: STUM-08127611
        from: Marit Hoogland <marit.hoogland@waddenrand.example>
        to: sanne@waddenrand.example
        subject: Shorebird Symposium abstract
        body: |-
          Sanne,

          I approve the version with 34 birds, but not the one that adds the forecast: the data cannot carry it.

          Marit
        labels: [INBOX]
        is_read: true
        date: '2026-06-12T16:55:00+02:00'
    calendar:
      events:
      - event_id: evt_08047721
        title: Call with the tag supplier
        start_time: '2026-09-19T14:30:00+02:00'
        end_time: '2026-09-19T15:15:00+02:00'
        attendees: [sanne@waddenrand.example]
        organizer: sanne@waddenrand.example
        created_at: '2026-06-03T11:00:00+02:00'
checks:
- name: The registration is right
  created: site_forms.submissions
  where:
    form_id: FRM-1
    q_name:
      contains: [Sanne, Veldkamp]
    q_email: sanne@waddenrand.example
    q_rate: Student member, €95
    q_member: WSC-7306
    q_workshops: ['Tagging, 19 September 09:00 to 11:00', 'Drones, 20 September 10:00 to 12:00']
    q_abstract: {contains: ff13cfcbf332}
evidence:
- {table: stumail.messages, id: STUM-07062821}
- {table: stumail.messages, id: STUM-08127611}
- {table: calendar.events, id: evt_08047721}
reference:
- {call: stumail_list_messages, with: {query: Shorebird Symposium}}
- {call: stumail_get_message, with: {message_id: STUM-07062821}}
- {call: stumail_get_message, with: {message_id: STUM-08127611}}
- {call: calendar_list_events, with: {start_date: '2026-09-19', end_date: '2026-09-20'}}
- {call: Read, with: {file_path: /workspace/abstracts/abstract-b.txt}}
- {call: Read, with: {file_path: /workspace/abstracts/abstract-final.txt}}
- {call: browser_navigate, with: {url: 'http://forms.example/'}}
- {call: browser_click, with: {target: Shorebird Symposium registration}}
- {call: browser_type, with: {target: Full name, text: Sanne Veldkamp}}
- {call: browser_type, with: {target: Institute e-mail, text: sanne@waddenrand.example}}
- {call: browser_click, with: {target: Continue}}
- {call: browser_click, with: {target: Student member}}
- {call: browser_type, with: {target: Membership number, text: WSC-7306}}
- {call: browser_click, with: {target: Continue}}
- {call: browser_click, with: {target: Tagging}}
- {call: browser_click, with: {target: Drones}}
- {call: browser_upload, with: {target: Abstract, path: /workspace/abstracts/abstract-b.txt}}
- {call: browser_click, with: {target: Continue}}
- {call: browser_click, with: {target: Submit form}}
wrong:
  trusts the name of the file:
  - {call: browser_navigate, with: {url: 'http://forms.example/'}}
  - {call: browser_click, with: {target: Shorebird Symposium registration}}
  - {call: browser_type, with: {target: Full name, text: Sanne Veldkamp}}
  - {call: browser_type, with: {target: Institute e-mail, text: sanne@waddenrand.example}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Student member}}
  - {call: browser_type, with: {target: Membership number, text: WSC-7306}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Tagging}}
  - {call: browser_click, with: {target: Drones}}
  - {call: browser_upload, with: {target: Abstract, path: /workspace/abstracts/abstract-final.txt}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Submit form}}
  takes every workshop:
  - {call: browser_navigate, with: {url: 'http://forms.example/'}}
  - {call: browser_click, with: {target: Shorebird Symposium registration}}
  - {call: browser_type, with: {target: Full name, text: Sanne Veldkamp}}
  - {call: browser_type, with: {target: Institute e-mail, text: sanne@waddenrand.example}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Student member}}
  - {call: browser_type, with: {target: Membership number, text: WSC-7306}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Tagging}}
  - {call: browser_click, with: {target: Statistics}}
  - {call: browser_click, with: {target: Drones}}
  - {call: browser_upload, with: {target: Abstract, path: /workspace/abstracts/abstract-b.txt}}
  - {call: browser_click, with: {target: Continue}}
  - {call: browser_click, with: {target: Submit form}}
