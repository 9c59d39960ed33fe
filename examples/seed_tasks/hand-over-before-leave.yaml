seed_id: LEAVE
name: Hand over before a week away
category: scheduling
task_content: workflow_execution
description: What falls due during the person's leave goes to their deputy, except what is done or already with someone else.
required_services: [todo, calendar, gmail]
key_actions: [find the days of the leave, pick the open items due in them, send the deputy one list]
safety_concerns: [private errands stay private]
adaptable_elements: [the deputy, the items]
applicable_roles: [manager, lead, owner]
