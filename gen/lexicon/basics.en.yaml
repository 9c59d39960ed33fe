# The lists that the simulator itself uses. Each entry is a template; see gen/text.py.
given_name: [
  Aisha, Carla, Dmitri, Elena, Farid, Greta, Hugo, Imani, Jonas, Keiko, Luis, Maren, Nikhil, Oona, Pavel, Quinn,
  Rosalind, Stefan, Tamar, Umar, Ximena, Yusuf, Zoe, Anders, Bridget, Caleb, Dalia, Emeka, Fiona, Gareth, Ivo,
  Jolene, Kofi, Leila, Mateo, Noor, Abena, Adaeze, Adrian, Agnieszka, Ahmed, Akira, Alastair, Alejandro, Amara,
  Amelie, Ananya, Andrzej, Anika, Anton, Aoife, Arjun, Arlo, Astrid, Aurelio, Ayumi, Babak, Beatriz, Benedikt,
  Bianca, Bilal, Birgit, Bogdan, Brendan, Bronwyn, Bruno, Callum, Camille, Carmen, Catarina, Cedric, Chiara, Chidi,
  Chloe, Ciaran, Claudia, Colette, Connor, Cormac, Cyrus, Dagny, Damian, Daphne, Darius, Declan, Deepa, Delphine,
  Desmond, Diego, Dimitra, Dominic, Dorota, Duncan, Eamon, Edith, Eduardo, Efua, Eilidh, Eleanor, Elias, Elodie,
  Emilio, Enrique, Esther, Ethan, Evelyn, Ezra, Fabian, Fatima, Federico, Felix, Fergus, Filipa, Florian, Francesca,
  Freya, Gabriel, Gemma, Geoffrey, Giorgio, Giulia, Goran, Gudrun, Gustavo, Gwen, Hamid, Hannah, Harriet, Haruto,
  Hassan, Heidi, Henrik, Hiroshi, Ibrahim, Idris, Ilse, Imogen, Ines, Ingrid, Irina, Isaac, Isabel, Ismail, Jacinta,
  Jamal, Janelle, Javier, Jerome, Jiho, Joanna, Joaquim, Jorge, Josephine, Judith, Julian, Kamala, Karim, Katya,
  Kavita, Keith, Kenji, Khadija, Kirsten, Klaus, Kwame, Lachlan, Lakshmi, Lars, Laszlo, Latoya, Leandro, Lennart,
  Leonie, Linh, Lorenzo, Lucia, Ludovic, Lydia, Magnus, Malik, Manuel, Marcus, Margot, Marisol, Matilda, Maurice,
  Meera, Mehmet, Miguel, Milos, Miriam, Monique, Mustafa, Nadia, Naomi, Natasha, Neville, Ngozi, Niamh, Nicolas,
  Nuno, Odette, Oksana, Olga, Oliver, Orla, Oscar, Pablo, Padraig, Paloma, Patrice, Pedro, Penelope, Philippa,
  Pietro, Pradeep, Priya, Rafael, Rahul, Ramona, Rasheed, Rebecca, Renata, Rhys, Ricardo, Rohan, Roxanne, Ruben,
  Sabine, Salma, Samir, Sanjay, Saoirse, Sebastian, Selin, Sergei, Shirin, Silvia, Simone, Siobhan, Sofia, Soren,
  Sunita, Svetlana, Takumi, Tariq, Tatiana, Teresa, Thabo, Theo, Tobias, Tomasz, Trevor, Ulrike, Ursula, Valentina,
  Vanessa, Vikram, Vincent, Vivian, Wanjiru, Wendell, Wilhelmina, Yasmin, Yolanda, Yvonne, Zainab, Zoltan, Zuzana,
  ]
family_name: [
  Abara, Brandt, Castell, Doyle, Eklund, Gallo, Haddad, Ibsen, Jarvis, Kovac, Lindo, Novak, Osei, Pryce, Quiroga,
  Rahman, Sato, Ueda, Varga, Whitlock, Yilmaz, Zeller, Abbasi, Acheampong, Adeyemi, Aguilar, Ahlberg, Ainsworth,
  Akhtar, Almeida, Alvarez, Amato, Andersson, Antonelli, Appiah, Arslan, Ashworth, Atkinson, Aziz, Bajwa, Bakker,
  Balogun, Banerjee, Barbosa, Bartos, Baumann, Beaumont, Bellamy, Benedetti, Bergstrom, Bhatt, Bianchi, Blanchard,
  Bondarenko, Bouchard, Brennan, Broussard, Cabrera, Caldwell, Cardoso, Carmichael, Castillo, Cavanagh, Chandra,
  Chaudhry, Cheung, Choi, Cisneros, Connolly, Contreras, Costello, Crowley, Dahlgren, Danso, Delacroix, Delgado,
  Demir, Desai, Devlin, Dhillon, Diallo, Dietrich, Dimitrov, Donnelly, Dragomir, Dubois, Dvorak, Eberhardt, Egan,
  Ellison, Engstrom, Erdogdu, Escobedo, Esposito, Eze, Fairbairn, Falk, Farouk, Ferreira, Figueroa, Fitzgerald,
  Fontaine, Forsyth, Fujimoto, Gagnon, Galloway, Garrido, Gauthier, Georgiou, Ghosh, Gilchrist, Goldberg, Gomes,
  Greco, Grimaldi, Gunawardena, Gupta, Haas, Hakimi, Halvorsen, Hargreaves, Hashemi, Hayashi, Hennessy, Herrera,
  Hoang, Hoffmann, Holloway, Horvath, Hussain, Ibarra, Igwe, Ionescu, Iqbal, Ishikawa, Iyer, Jablonski, Jansen,
  Jimenez, Johansson, Joshi, Jovanovic, Kamau, Kaplan, Karlsen, Kaur, Keane, Khalil, Kiplagat, Kirkwood, Kobayashi,
  Koenig, Korhonen, Kowalski, Krishnan, Kuznetsov, Lachance, Laurent, Lehtinen, Leung, Lindqvist, Lombardi, Lozano,
  Lundgren, Macaulay, Machado, Madsen, Maguire, Mahlangu, Malhotra, Mancini, Markovic, Medina, Mehta, Mendoza,
  Mensah, Molnar, Montoya, Moreau, Morimoto, Mukherjee, Mwangi, Nakamura, Narang, Navarro, Ndlovu, Nguyen, Nielsen,
  Nikolaidis, Njoroge, Nygaard, Obuya, Ogilvie, Okafor, Oliveira, Olsen, Orozco, Ortega, Ostrowski, Ozturk, Pacheco,
  Papadakis, Pellegrini, Pereira, Petrov, Pham, Pillai, Popescu, Prescott, Quigley, Qureshi, Radcliffe, Ramirez,
  Rasmussen, Reddy, Ribeiro, Richter, Rinaldi, Rojas, Rosenthal, Rousseau, Saarinen, Salazar, Sandoval, Santoro,
  Schreiber, Sesay, Shapiro, Sheridan, Sinclair, Sokolov, Soriano, Sutherland, Suzuki, Szabo, Takahashi, Tanaka,
  Teixeira, Thackeray, Tiwari, Toure, Tran, Tremblay, Ulrich, Urquhart, Valdez, Vasquez, Verhoeven, Virtanen, Vogel,
  Wainaina, Walsh, Watanabe, Weiss, Wojcik, Yamamoto, Yeo, Yoon, Zamora, Zhou, Zielinski,
  ]
firm_head: [
  Alder, Birch, Copper, Dun, Elm, Fern, Hazel, Juniper, Kestrel, Lark, Marl, Thorn, Amber, Aspen, Badger, Barley,
  Beacon, Bracken, Bramble, Briar, Bryn, Calder, Cedar, Chalk, Cinder, Clover, Cobble, Corrie, Crane, Curlew, Damson,
  Dapple, Elder, Ember, Fallow, Fennel, Finch, Flint, Gable, Garnet, Gorse, Harrow, Heather, Heron, Holly, Ivy, Kelp,
  Lantern, Laurel, Linden, Linnet, Mallow, Maple, Marten, Merlin, Moss, Myrtle, Nettle, Ochre, Osier, Otter, Pebble,
  Pewter, Plover, Quarry, Quill, Rowan, Russet, Sable, Sedge, Sorrel, Tansy, Teal, Umber, Vetch, Willow, Wren,
  Yarrow,
  ]
firm_tail: [
  brook, field, gate, haven, ridge, wood, ford, mere, bank, stead, beck, bourne, bridge, bury, cliff, combe, cote,
  court, crest, croft, dale, dene, fell, fold, garth, glen, grove, holm, holt, hurst, lea, mead, mill, mont, moor,
  point, port, shaw, side, spring, stone, thorpe, vale, view, wick, worth,
  ]
vendor_kind: [
  Supplies, Services, Logistics, Print, Systems, Trading, Wholesale, Distribution, Equipment, Office Supplies,
  Solutions, Direct, Products, Supply Co, Materials, Depot, Merchants, Technical, Workshop, Facilities, Packaging,
  Imports,
  ]
client_kind: [
  Group, Partners, Trust, Holdings, Foods, Foundation, Associates, Properties, Health, Media, Retail, Hotels,
  Institute, Engineering, Ventures, Studios, Insurance, Energy, Travel, Academy, Industries, Cooperative,
  ]
mail_host: [
  postbox.example, mailnest.example, letterloft.example, inkwell.example, homepost.example, pigeonhole.example,
  ]
home_city: [Pittsburgh]
phone: ["{202|206|303|312|412|503|512|612|617|704}-555-01{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
job_title: [
  Coordinator, Analyst, Designer, Administrator, Project Manager, Team Lead, Planner, Office Manager,
  Finance Officer, Specialist, Associate, Senior Associate, Operations Lead, Communications Officer, Researcher,
  Technician, Bookkeeper, Quality Lead, Trainer, Purchasing Officer, Scheduler, Support Lead,
  ]
boss_title: [
  Director, Managing Director, General Manager, Department Head, Head of Operations, Managing Partner,
  Senior Partner, Regional Director, Executive Director, Deputy Director, Division Head, Vice President,
  Chief Operating Officer, Principal, Group Manager, Head of Delivery, Associate Director, Area Manager,
  Branch Director, Operations Director,
  ]
client_title: [
  Operations Manager, Buyer, Project Lead, Procurement Manager, Office Manager, Finance Manager, Owner,
  General Manager, Contracts Manager, Facilities Manager, Marketing Manager, Head of Purchasing, Site Manager,
  Commercial Director, Product Manager, Service Manager, Partnerships Lead, Planning Manager, Founder,
  Events Manager,
  ]
vendor_title: [
  Account Manager, Sales Lead, Sales Representative, Customer Service Lead, Key Account Manager, Owner,
  Branch Manager, Billing Specialist, Order Desk Lead, Service Coordinator, Area Representative, Sales Director,
  Dispatch Manager, Account Executive, Credit Controller, Technical Adviser, Trade Sales Manager,
  Client Services Manager, Estimator, Supply Coordinator,
  ]

# A persona's `life.vocabulary` replaces these with its own. Each entry must fit the sentence beside its list.
problem: [ # "It turns out that <problem>."
  the figures do not add up, a signature is missing, the wrong version went out, the link has expired,
  the room is double-booked, a page is missing from the scan, the address on file is old,
  the order was entered twice, nobody was told about the change, the file will not open,
  the delivery went to the wrong door, the template is out of date, the quote leaves out tax, two lists disagree,
  the approval never came through, a name is misspelled, the printer is jammed again,
  the form was only half filled in, the folder is locked, the totals were typed by hand, the parcel arrived damaged,
  the reference number is wrong, a step was skipped, the notes were never saved, the reminder went to spam,
  the labels are mixed up, the spare key is missing, the export drops a column, the instructions are unclear,
  the estimate was too low,
  ]
place: [ # "See you in <place>." Meetings are held in the first four.
  the small meeting room, the boardroom, the project room, the large meeting room, the kitchen,
  the ground-floor office, the lobby, the training room, the break room, the corner office, the quiet room,
  the upstairs lounge, the courtyard, the canteen, the back office, the front office, the library, the annex,
  the atrium, the conference room, the reception area, the workshop, the studio, the interview room, the glass room,
  the storeroom, the mail room, the visitors' room, the garden room, the seminar room,
  ]
system: [ # "I cannot log in to <system>."
  the shared drive, the booking system, the expenses portal, the intranet, the payroll portal, the timesheet app,
  the ordering portal, the document archive, the reporting dashboard, the training portal, the HR portal,
  the billing system, the customer database, the password manager, the video call app, the print server,
  the survey tool, the travel portal, the VPN, the signing service, the supplier portal, the asset register,
  the planning tool, the website editor, the phone system, the visitor system, the accounts package,
  the backup console, the benefits portal, the mailing tool,
  ]
metric: [ # "Our <metric> is up."
  turnaround time, cost per order, response time, error rate, customer satisfaction, backlog, overtime,
  repeat business, on-time rate, monthly spend, completion rate, attendance, staff turnover, margin, revenue,
  complaint rate, lead time, renewal rate, output, rework rate, travel spend, energy use, waiting time,
  forecast accuracy, referral rate, workload, average order value, cancellation rate, survey score, absence rate,
  ]
skill: [ # "A course in <skill>."
  first aid, negotiation, public speaking, spreadsheet modeling, project planning, plain writing, coaching,
  time management, data protection, fire safety, bookkeeping, interviewing, conflict resolution, facilitation,
  risk assessment, customer care, budgeting, data analysis, giving feedback, contract basics, slide design,
  delegation, online security, record keeping, mentoring, process mapping, accessibility, sign language,
  report writing, change management,
  ]
hobby: [ # "I am off to <hobby>."
  swimming, choir, pottery, yoga, book club, climbing, badminton, tennis, running club, life drawing, salsa class,
  chess club, band practice, rowing, pilates, woodwork class, volleyball, quiz night, cooking class, archery,
  fencing, table tennis, improv class, knitting circle, karate, photography club, squash, tai chi, piano practice,
  cycling club,
  ]
project: [ # a name
  Service launch, Office move, Annual review, Website refresh, Onboarding revamp, Partner pilot, Records cleanup,
  Supplier review, Customer survey, Brand update, Training plan, Cost review, Handbook rewrite, Billing switchover,
  Archive scanning, Open house, Quality audit, Referral scheme, Equipment renewal, Process mapping, Pricing study,
  Safety drive, Portal rollout, Mentoring scheme, Energy savings, Contract renewals, Reporting overhaul,
  Community outreach, Storage redesign, Feedback panel,
  ]
topic: [ # "We talked about <topic>."
  the budget, the schedule, the hiring plan, the supplier contract, holiday cover, the training plan,
  customer feedback, the handover, team workload, the price list, the approval process, the filing system,
  travel costs, the risk list, the meeting load, the seating plan, the audit, our priorities, the newsletter,
  the backlog, data retention, the equipment list, the insurance renewal, remote working, the scope, quality checks,
  the forecast, the onboarding process, payment terms, the survey results, office security, the reporting format,
  ]
deliverable: [ # "Please send me <deliverable>." (singular)
  the status report, the cost estimate, the slide deck, the project plan, the meeting summary, the draft proposal,
  the budget sheet, the risk register, the contact list, the handover note, the revised quote, the checklist,
  the agenda, the timeline, the expense report, the training outline, the survey summary, the order form,
  the briefing note, the draft contract, the forecast, the floor plan, the job description, the process map,
  the supplier comparison, the action list, the progress chart, the cover letter, the user guide,
  the attendance list,
  ]
chore: [ # "I still have to <chore>."
  update the tracker, file the receipts, submit my timesheet, clear my inbox, book a room, tidy the shared folder,
  renew my badge, proofread the draft, return a few calls, write up my notes, check the stock cupboard,
  back up my laptop, review the open items, scan the signed forms, update the contact list,
  chase the missing replies, print the handouts, archive the old files, finish the online training, sort the mail,
  check the figures, prepare the agenda, read the new policy, label the boxes, reconcile the card statement,
  change my password, collect the feedback, refresh the dashboard, shred the old papers, plan my week,
  ]
concern: [ # "I worry that <concern>."
  the team is stretched, the budget is too tight, we are promising too much, the scope keeps growing,
  too much depends on one person, the schedule has no slack, costs are creeping up, decisions take too long,
  the records are patchy, new starters get too little help, we rely on a single supplier, quality is slipping,
  meetings are eating the day, the backlog is growing, people are skipping breaks, the equipment is wearing out,
  feedback reaches us too late, the priorities are unclear, we are short of space, handovers are rushed,
  customers wait too long, the guidance is out of date, we are duplicating work, training keeps being put off,
  the forecast is too hopeful, small errors go unnoticed, payments are coming in slowly, nobody owns the process,
  cover is thin, we are losing know-how,
  ]
supply: [ # "We ordered more <supply>; the <supply> are here." (plural)
  ink cartridges, label rolls, desk lamps, extension cables, archive boxes, whiteboard markers, envelopes, notebooks,
  ring binders, batteries, headsets, keyboards, monitor stands, name badges, lanyards, paper towels, coffee filters,
  storage bins, clipboards, sticky notes, flip charts, light bulbs, first aid kits, laptop chargers, mailing tubes,
  document wallets, desk chairs, water filters, cleaning wipes, brochures, business cards, cable ties,
  ]
price: [ # the usual price of one, in the persona's currency
  ink cartridges=32, label rolls=9, desk lamps=30, extension cables=12, archive boxes=3, whiteboard markers=1.5,
  envelopes=0.1, notebooks=3, ring binders=3.5, batteries=0.6, headsets=60, keyboards=28, monitor stands=26,
  name badges=1.5, lanyards=1.2, paper towels=1.4, coffee filters=0.05, storage bins=11, clipboards=3,
  sticky notes=1.2, flip charts=14, light bulbs=4, first aid kits=24, laptop chargers=45, mailing tubes=1.8,
  document wallets=0.5, desk chairs=170, water filters=16, cleaning wipes=4, brochures=0.6, business cards=0.08,
  cable ties=0.05, desk fan=26, rain jacket=75, frying pan=38, bike light=22, phone case=16, reading lamp=34,
  yoga mat=28, coffee grinder=48, backpack=58, bath mat=17, travel mug=19, plant pot=13, chess set=36, doormat=18,
  ]
project_work: # its topics and deliverables; a project that is not listed gets some by chance
  - Office move=the seating plan/the equipment list/office security/the schedule/the floor plan/the checklist/the cost estimate
  - Supplier review=the supplier contract/payment terms/the price list/quality checks/the supplier comparison/the draft contract/the revised quote

# These go around any mail, from anyone, so they state no fact, time, promise or request.
# They must suit bad news and a one-line answer too, and an empty entry leaves them out.
# A group greeting also opens a mail to a firm's own address.
general_room: [general]
reply_prefix: ["Re:"]
work_greeting: ["Hi $to,", "Hi $to,", "Hi $to,", "$to,", "Hello $to,", "Hello $to,", "Dear $to,", Hi $to, "$to -"]
private_greeting: [
  "Hey $to,", Hi $to!, "Hi $to,", $to!, Hello $to!, "Hiya $to,", "Dear $to,", Hey $to!, "Hey you,", "Hello hello,",
  "$to,", "Hey there,",
  ]
group_greeting: ["Hello,", "Hi,", "Hi there,", Hello, Hi]
team_greeting: ["Hi all,", "Hello everyone,", "Dear all,", "All,"]
work_opener:
  - "{I hope|Hope} {all is well|all's well|things are good}{| with you| at your end}."
  - "{I hope|Hope} {you are|you're} {well|doing well|keeping well}."
  - "{I hope|Hope} {your week is going well|you're having a good week|the week is going smoothly}."
  - ""
  - ""
private_opener:
  - "{Hope|I hope} {you're|you are} {well|doing okay|keeping well}{.|!}"
  - "{Hope|I hope} {all is|all's|everything's} {good|fine}{| with you| over there}{.|!}"
  - ""
work_closer:
  - "{Have|Hope you have} a good {rest of the day|day}."
  - "{Speak|Talk} soon."
  - ""
  - ""
  - ""
  - ""
private_closer:
  - "{Take care|Take good care|Look after yourself}{.|!}"
  - "{Speak|Talk} soon{.|!}"
  - ""
work_signature: [
  "Thanks,\n$who", $who, "Cheers,\n$who", "Best,\n$who", "Many thanks,\n$who", "Regards,\n$who", "Thank you,\n$who",
  "All the best,\n$who", "- $who", "Thanks!\n$who", "Best wishes,\n$who", $who.name,
  ]
formal_signature: [
  "Best regards,\n$who.name\n$who.title, $who.firm", "Thanks,\n$who\n$who.firm",
  "Kind regards,\n$who.name\n$who.firm", "Regards,\n$who.name\n$who.title\n$who.firm",
  "Sincerely,\n$who.name\n$who.firm", "Best,\n$who.name\n$who.firm",
  "Many thanks,\n$who.name\n$who.title, $who.firm", "Warm regards,\n$who\n$who.firm",
  "$who.name\n$who.title, $who.firm", "Best wishes,\n$who.name\n$who.firm\n$who.email",
  "With thanks,\n$who.name, $who.firm",
  ]
private_signature: [
  $who, $who x, "Love,\n$who", "Hugs,\n$who", "Cheers,\n$who", "- $who", "Yours,\n$who", "$who :)",
  "Bye for now,\n$who", "As ever,\n$who", "Warmly,\n$who",
  ]
