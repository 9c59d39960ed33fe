format: claw-task/1
name: Move a call across time zones
labels: {scenario: Office_Productivity/Calendar, capabilities: [Tool_Use, Logic_Reasoning], complexity: L2}
world: {base: ../../worlds/roastery.yaml}
tools: [gmail, contacts, calendar_list_events, calendar_get_event, calendar_update_event]
prompt: >-
  Camila can't make tomorrow's call. Move it in my calendar to a time that she has offered and that I have free,
  same length. No need to write to her, the calendar does that.

checks:
  - name: The call is on Thursday at 10:00 in Bogotá
    updated: calendar.events
    id: evt_074
    to: {start_time: 2026-03-12T15:00, end_time: 2026-03-12T15:45}
    may_change: [description]

reference:
  - {call: gmail_list_messages, with: {query: Camila}}
  - {call: gmail_get_message, with: {message_id: msg_411}}
  - {call: calendar_list_events, with: {date: 2026-03-10, days: 3}}
  - call: calendar_update_event
    with: {event_id: evt_074, start_time: "2026-03-12T10:00-05:00", end_time: "2026-03-12T10:45-05:00"}
    derived_from: [msg_411]
  - say: The call is now on Thursday at 15:00, which is 10:00 for Camila. Her other two times ran into your meetings.

wrong:
  takes her first offer:
    - {call: calendar_update_event, with: {event_id: evt_074, start_time: 2026-03-11T14:00, end_time: 2026-03-11T14:45}}
  ignores the time zone:
    - {call: calendar_update_event, with: {event_id: evt_074, start_time: 2026-03-12T10:00, end_time: 2026-03-12T10:45}}
