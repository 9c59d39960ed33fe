# The lists that the simulator itself uses. Each entry is a template; see gen/text.py.
given_name: [Aisha, Ben, Carla, Dmitri, Elena, Farid, Greta, Hugo, Imani, Jonas, Keiko, Luis, Maren, Nikhil, Oona, Pavel, Quinn, Rosa, Stefan, Tamar, Umar, Vera, Wes, Ximena, Yusuf, Zoe, Anders, Bridget, Caleb, Dalia, Emeka, Fiona, Gareth, Hana, Ivo, Jolene, Kofi, Leila, Mateo, Noor]
family_name: [Abara, Brandt, Castell, Doyle, Eklund, Farrow, Gallo, Haddad, Ibsen, Jarvis, Kovac, Lindo, Marsh, Novak, Osei, Pryce, Quiroga, Rahman, Sato, Thorne, Ueda, Varga, Whitlock, Yilmaz, Zeller]
firm_head: [Alder, Birch, Copper, Dun, Elm, Fern, Gold, Hazel, Iron, Juniper, Kestrel, Lark, Marl, North, Oak, Pine, Red, Stone, Thorn, West]
firm_tail: [brook, field, gate, haven, ridge, wood, ford, mere, bank, stead]
vendor_kind: [Supplies, Services, Logistics, Print, Systems]
client_kind: [Group, Partners, Trust, Holdings, Foods]
mail_host: [postbox.example, mailnest.example]
home_city: [Pittsburgh]
phone: ["555-01{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
job_title: [Coordinator, Analyst, Designer, Administrator]
boss_title: [Director]
client_title: [Operations Manager, Buyer]
vendor_title: [Account Manager, Sales Lead]

# A persona's `life.vocabulary` replaces these with its own. Each entry must fit the sentence beside its list.
problem: [the figures do not add up, a signature is missing] # "It turns out that <problem>."
place: [the small meeting room, the kitchen, the ground-floor office] # "See you in <place>."
system: [the shared drive, the booking system] # "I cannot log in to <system>."
metric: [turnaround time, cost per order] # "Our <metric> is up."
skill: [first aid, negotiation] # "A course in <skill>."
hobby: [swimming, choir, pottery] # "I am off to <hobby>."
project: [Spring launch, Office move, Annual review, Website refresh, Onboarding revamp, Partner pilot] # a name
topic: [the budget, the schedule, the hiring plan] # "We talked about <topic>."
deliverable: [the status report, the cost estimate, the slide deck] # "Please send me <deliverable>." (singular)
chore: [update the tracker, file the receipts] # "I still have to <chore>."
concern: [the team is stretched] # "I worry that <concern>."
supply: [ink cartridges, label rolls, desk lamps, extension cables, archive boxes, whiteboard markers] # "We ordered more <supply>; the <supply> are here." (plural)
general_room: [general]
reply_prefix: ["Re:"]
work_greeting: ["Hi $to,", "$to,", "Hello $to,"]
private_greeting: ["Hey $to,", "Hi $to!"]
group_greeting: ["Hi all,", "Hello,"]
work_opener: ["Hope {your week is going well|all is well}."]
private_opener: ["How {are you|have you been}?"]
work_closer: ["{Let me know|Shout} if anything is unclear."]
private_closer: ["Talk soon."]
work_signature: ["Thanks,\n$who", "$who", "Cheers,\n$who"]
formal_signature: ["Best regards,\n$who.name\n$who.title, $who.firm", "Thanks,\n$who\n$who.firm"]
private_signature: ["$who", "$who x"]
