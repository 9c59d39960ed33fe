noise_id: LUNCH
name: Headlines over lunch
description: Skims the trade news, and gives up on a long piece halfway.
involved_services: [rss, claw_news]
action_sequence: [Open feed, Scroll headlines, Open article, Close feed]
time_preference: midday
adaptable_elements: [the subject of the piece]
