persona_id: dante
persona_name: Dante Marchetti
language: en
role: co-owner of a weekday restaurant and its catering arm
company: Fig & Ladle (a restaurant with 22 staff)
industry: restaurants and catering
seniority: senior
traits: [tastes everything twice, answers messages in bursts, remembers every regular's order]
daily_responsibilities: [check the walk-in, place the produce order, post the schedule, count the drawer]
primary_services: [workmail, claw_slack, crm]
secondary_services: [inventory, scheduler, claw_facebook]
authority:
  can_approve: [menu changes, orders up to 4000 dollars]
  cannot_approve: [leases, loans, changes to the partnership]
business_context:
  time_window: 2025-10-16 ~ 2026-03-09
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [margins are too thin, we cannot keep line cooks, dairy prices keep climbing]
life:
  organization: Fig & Ladle
  title: Co-owner
  email: dante@figandladle.example
  timezone: America/Chicago
  currency: USD
  city: Chicago
  vocabulary:
    project: [
      Patio build, Lunch box line, Wine list rewrite, Kitchen hood upgrade, Private dining room, Loyalty card,
      Pasta workshop, Compost pilot,
      ]
    topic: [
      the tasting menu, food cost, the tip pool, the reservation policy, produce prices, the health inspection,
      the liquor license, the prep list, the catering orders, portion sizes, the dessert menu, server training,
      the online reviews, the delivery fees, the allergen labels, the floor layout, the staff meal,
      the linen service, no-shows, the gift cards, the happy hour, kitchen overtime, the lease terms,
      the bread supplier, the corkage fee,
      ]
    deliverable: [
      the menu draft, the recipe costing, the catering quote, the staff schedule, the order guide,
      the allergen chart, the sales summary, the waste log, the seating chart, the banquet order, the wine inventory,
      the cleaning checklist, the payroll sheet, the prep sheet, the temperature log, the training manual,
      the event contract, the cash report, the vendor comparison, the specials card,
      ]
    project_work:
      - Patio build=the floor layout/the liquor license/the lease terms/the happy hour/the reservation policy/the seating chart/the vendor comparison/the staff schedule/the cleaning checklist
      - Lunch box line=the catering orders/the delivery fees/portion sizes/the allergen labels/the prep list/the menu draft/the recipe costing/the catering quote/the prep sheet
      - Wine list rewrite=the liquor license/the corkage fee/the tasting menu/server training/the happy hour/the wine inventory/the menu draft/the vendor comparison/the training manual
      - Kitchen hood upgrade=the health inspection/the lease terms/kitchen overtime/the prep list/the floor layout/the vendor comparison/the cleaning checklist/the staff schedule/the temperature log
      - Private dining room=the reservation policy/the tasting menu/the catering orders/the linen service/no-shows/the event contract/the banquet order/the seating chart/the menu draft
      - Loyalty card=the gift cards/the online reviews/the happy hour/server training/no-shows/the sales summary/the training manual/the cash report/the vendor comparison
      - Pasta workshop=the prep list/the allergen labels/portion sizes/the gift cards/kitchen overtime/the recipe costing/the prep sheet/the event contract/the allergen chart
      - Compost pilot=portion sizes/food cost/the staff meal/produce prices/the health inspection/the waste log/the vendor comparison/the cleaning checklist/the order guide
    chore: [
      check the walk-in, place the produce order, post the schedule, count the drawer, cost the specials,
      answer the reviews, taste the sauces, send the knives out, count the wine, run payroll, call the fishmonger,
      reprint the menus, confirm the large parties, label the dry goods, descale the espresso machine,
      make the bank deposit, photograph the new dishes, check the grease trap, interview a line cook,
      order more linen,
      ]
    concern: [
      margins are too thin, we cannot keep line cooks, dairy prices keep climbing, the menu is too long,
      catering is straining the kitchen, the walk-in is on its last legs, lunch traffic is soft, the rent will jump,
      service slows at the peak, we throw out too much, the apps take too big a cut, the regulars are drifting away,
      ]
    problem: [
      the walk-in is running warm, the fish order came up short, a table was double-booked,
      the dishwasher is leaking, the card reader keeps dropping, the tomatoes arrived bruised,
      the menu shows an old price, the pilot light keeps going out, the ice machine has quit,
      a case of wine is corked, the napkins came back stained, the ticket printer skips lines,
      the floor drain is backing up, an allergen label is missing, the oven heats unevenly, the van has a flat,
      the flour is the wrong grade, a deposit was never taken, the awning is torn, the mixer belt has snapped,
      ]
    supply: [
      takeout boxes, napkins, wine glasses, sheet pans, aprons, canned tomatoes, olive oil tins, receipt rolls,
      deli containers, candles, side towels, cutting boards, dinner plates, chafing dishes, coffee beans,
      piping bags,
      ]
    price: [
      takeout boxes=0.3, napkins=0.04, wine glasses=5, sheet pans=12, aprons=14, canned tomatoes=5, olive oil tins=38,
      receipt rolls=1.2, deli containers=0.15, candles=0.5, side towels=1.1, cutting boards=24, dinner plates=8,
      chafing dishes=65, coffee beans=22, piping bags=0.2,
      ]
    place: [
      the back office, the dining room, the corner booth, the bar area, the kitchen, the wine cellar, the prep room,
      the loading alley,
      ]
    system: [
      the reservation book, the point of sale, the payroll portal, the delivery dashboard, the ordering app,
      the shift planner,
      ]
    metric: [food cost, average check, cover count, labor cost, table turn time, catering revenue]
    skill: [food safety, wine pairing, menu costing, butchery, allergen handling, restaurant accounting]
    hobby: [bocce, boxing class, pickup soccer, guitar practice]
    job_title: [Sous Chef, Floor Manager, Pastry Chef, Bar Lead, Catering Coordinator, Bookkeeper]
    boss_title: [Managing Partner, Business Partner]
    client_title: [Office Manager, Event Planner, Executive Assistant]
    vendor_title: [Route Manager, Sales Representative, Owner]
    client_kind: [Law Group, Events, Capital, Architects]
    vendor_kind: [Foodservice, Provisions, Restaurant Supply, Wholesale, Kitchen Supply]
