noise_id: TRIFLE
name: A task not worth listing
description: Types a reminder, sees that doing the thing is quicker, and removes it.
involved_services: [todo]
leaves_trace: true
trace_type: cancelled_todo
action_sequence: [Open list, Type task, Close list]
adaptable_elements: [the errand]
