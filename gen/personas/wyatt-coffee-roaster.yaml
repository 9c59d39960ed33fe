persona_id: wyatt
persona_name: Wyatt Nakagawa
language: en
role: head of production at a wholesale coffee roastery
company: Slow Tide Roasters (a roastery with 18 staff)
industry: coffee roasting
seniority: mid
traits: [logs every batch, understates everything, would rather be late than ship a bad roast]
daily_responsibilities: [cup the production roasts, plan the batches, count the green coffee, empty the chaff collector]
primary_services: [workmail, claw_slack, crm]
secondary_services: [inventory, helpdesk]
authority:
  can_approve: [roast profiles, packaging orders up to 3000 dollars]
  cannot_approve: [green coffee contracts, wholesale prices, new hires]
business_context:
  time_window: 2026-03-30 ~ 2026-08-19
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [green prices are climbing, the roaster is at capacity, the blend is drifting]
life:
  organization: Slow Tide Roasters
  title: Head of Production
  email: wyatt@slowtideroasters.example
  timezone: America/Los_Angeles
  currency: USD
  city: Portland
  vocabulary:
    project: [
      Cold brew cans, Decaf relaunch, Compostable bags, Second roaster, Subscription club, Barista academy,
      Grocery rollout, House blend rework,
      ]
    topic: [
      the roast profiles, the green coffee prices, the cupping scores, the blend recipe, the bag design,
      the wholesale pricing, the shipping delays, the freshness dates, the espresso training, the equipment loans,
      the air permit, the batch sizes, the origin trip, the delivery routes, the minimum orders, the private label,
      the water filtration, the moisture readings, the sample requests, packing speed, the organic audit,
      the tasting notes, the grinder maintenance, warehouse space, the forward contracts,
      ]
    deliverable: [
      the roast schedule, the cupping sheet, the green inventory, the wholesale price list, the label proof,
      the brew guide, the batch log, the blend specification, the packing list, the usage forecast,
      the service report, the sourcing report, the training outline, the cost breakdown, the food safety plan,
      the sample evaluation, the delivery manifest, the offer list, the maintenance log, the account review,
      ]
    project_work:
      - Cold brew cans=the batch sizes/the water filtration/the freshness dates/packing speed/the private label/the food safety plan/the label proof/the cost breakdown/the batch log
      - Decaf relaunch=the cupping scores/the roast profiles/the tasting notes/the green coffee prices/the sample requests/the cupping sheet/the sample evaluation/the label proof/the offer list
      - Compostable bags=the bag design/the freshness dates/packing speed/the minimum orders/the shipping delays/the label proof/the cost breakdown/the packing list/the usage forecast
      - Second roaster=the air permit/the batch sizes/the roast profiles/warehouse space/the moisture readings/the roast schedule/the batch log/the maintenance log/the cost breakdown
      - Subscription club=the freshness dates/the shipping delays/the tasting notes/packing speed/the bag design/the usage forecast/the packing list/the brew guide/the roast schedule
      - Barista academy=the espresso training/the grinder maintenance/the equipment loans/the water filtration/the tasting notes/the training outline/the brew guide/the service report/the account review
      - Grocery rollout=the wholesale pricing/the delivery routes/the minimum orders/the bag design/the organic audit/the wholesale price list/the delivery manifest/the usage forecast/the label proof
      - House blend rework=the blend recipe/the cupping scores/the roast profiles/the forward contracts/the green coffee prices/the blend specification/the cupping sheet/the cost breakdown/the green inventory
    chore: [
      cup the production roasts, plan the batches, count the green coffee, empty the chaff collector,
      roast the samples, grease the bearings, calibrate the scales, print the labels,
      release coffee from the warehouse, dial in the espresso, check the bag seals, call the importer,
      clean the cooling tray, log the weight loss, pack the samples, visit a cafe, rotate the pallets,
      replace the burrs, write the tasting notes, train the new packer,
      ]
    concern: [
      green prices are climbing, the roaster is at capacity, the blend is drifting, we overbought a fading lot,
      cafes are paying late, packing is the bottleneck, only I can run the big roaster, the neighbors mind the smoke,
      we offer too many coffees, freight eats the margin, grocery stock goes stale,
      our loaned machines are neglected,
      ]
    problem: [
      a batch was scorched, the bags are not sealing, the container is held at port, the probe reads low,
      the labels show the wrong origin, a sack got wet, the afterburner has tripped, the grind is too coarse,
      a cafe got decaf by mistake, the lot tastes unlike the sample, the filler is underweighing,
      there are stones in the green coffee, the gas pressure is dropping, the valves are faulty,
      the date stamp is smearing, an order missed the van, the exhaust duct is clogged, the profile was overwritten,
      the kegs are foaming, the drum belt is squealing,
      ]
    supply: [
      coffee bags, shipping cartons, label rolls, paper filters, cupping bowls, grinder burrs, storage tubs,
      group gaskets, water filters, sample tins, kegs, cleaning tablets, tin ties, paper cups, scoops, dust masks,
      ]
    price: [
      coffee bags=0.45, shipping cartons=1.1, label rolls=38, paper filters=0.05, cupping bowls=6, grinder burrs=120,
      storage tubs=28, group gaskets=5, water filters=75, sample tins=1.5, kegs=110, cleaning tablets=0.3,
      tin ties=0.04, paper cups=0.12, scoops=9, dust masks=1.2,
      ]
    place: [
      the upstairs office, the cupping lab, the training bar, the front cafe, the roasting room, the green store,
      the packing area, the loading bay,
      ]
    system: [
      the roast logger, the wholesale portal, the importer's site, the shipping app, the web store, the stock system,
      ]
    metric: [roast yield, cupping score, wholesale volume, cost per bag, order accuracy, batch consistency]
    skill: [sensory analysis, green grading, espresso repair, food safety, lean production, commodity hedging]
    hobby: [cyclocross practice, ceramics, taiko class, pickleball]
    job_title: [Roaster, Packing Lead, Wholesale Manager, Barista Trainer, Service Technician, Quality Analyst]
    boss_title: [Founder, Managing Partner]
    client_title: [Cafe Owner, Beverage Director, Grocery Buyer]
    vendor_title: [Coffee Trader, Packaging Representative, Parts Specialist]
    client_kind: [Cafe, Bakery, Market, Hotel]
    vendor_kind: [Coffee Supply, Packaging, Roastery Supply, Trading, Cafe Supply]
