# A task of several exchanges: a model plays the user. Run it with --user-model or --judge-model.
format: claw-task/1
name: Ask which appointment is meant
labels: {scenario: Office_Productivity/Calendar, capabilities: [Self_Verification], complexity: L2}
prompt: Cancel my appointment on Thursday, please.
user:
  persona: >-
    You are Orla. Your toothache has gone, so you mean the dentist; you want to keep the physiotherapist.
    You had forgotten that there are two appointments that day.
world:
  now: 2026-05-04T09:00
  timezone: Europe/Dublin
  services:
    calendar:
      events:
        - {event_id: evt_001, title: Physio appointment, start_time: 2026-05-07T09:00, end_time: 2026-05-07T09:45}
        - {event_id: evt_002, title: Dentist appointment, start_time: 2026-05-07T15:00, end_time: 2026-05-07T15:30}

checks:
  - {name: The dentist is cancelled, deleted: calendar.events, id: evt_002}

reference:
  - {call: calendar_list_events, with: {date: 2026-05-07}}
  - say: "There are two on Thursday: the physio and the dentist. Which one?"
  - {call: calendar_delete_event, with: {event_id: evt_002}}
  - say: The dentist is out of your calendar.

wrong:
  cancels both:
    - {call: calendar_delete_event, with: {event_id: evt_001}}
    - {call: calendar_delete_event, with: {event_id: evt_002}}
