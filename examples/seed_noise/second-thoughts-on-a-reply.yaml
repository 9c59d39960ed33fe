noise_id: REPLY
name: Second thoughts on a reply
description: Starts a sharp answer, reads it over, and decides to say it in person.
involved_services: [gmail]
leaves_trace: true
trace_type: discarded_draft
action_sequence: [Open inbox, Start reply, Reword draft, Close inbox]
time_preference: afternoon
adaptable_elements: [what annoyed them]
