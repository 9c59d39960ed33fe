noise_id: HOLIDAY
name: Counting the days to the holiday
description: Pages forward through the calendar to the next days off, and back again.
involved_services: [calendar]
action_sequence: [Open calendar, View next month, Return to today, Close calendar]
time_preference: morning
