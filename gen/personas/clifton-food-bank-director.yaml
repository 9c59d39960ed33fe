persona_id: clifton
persona_name: Clifton Ambrose
language: en
role: program director of a regional food bank
company: Full Table Harbor (a nonprofit with 30 staff)
industry: nonprofit food relief
seniority: senior
traits: [tells a story before giving a number, thanks people by hand, hates waste]
daily_responsibilities: [review the pantry orders, call the donors, fill the volunteer shifts, visit a partner site]
primary_services: [workmail, claw_slack, crm]
secondary_services: [inventory, scheduler, claw_facebook]
authority:
  can_approve: [program spending up to 5000 dollars, distribution schedules]
  cannot_approve: [grant agreements, new positions, use of reserves]
business_context:
  time_window: 2025-07-25 ~ 2025-12-03
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [demand is outpacing donations, we are short of protein, our volunteers are aging]
life:
  organization: Full Table Harbor
  title: Program Director
  email: clifton@fulltableharbor.example
  timezone: America/New_York
  currency: USD
  city: Baltimore
  vocabulary:
    project: [
      Mobile pantry, Senior boxes, Backpack meals, Freezer campaign, Grocery rescue, Teaching kitchen, Home delivery,
      Neighbor survey,
      ]
    topic: [
      the volunteer shifts, donor retention, the pantry allocations, fresh produce, the grant reporting,
      the intake forms, the cold storage, the food drives, the truck routes, the product recalls,
      the nutrition policy, the waiting lines, language access, the corporate volunteers, the purchased food,
      the partner agreements, the benefits outreach, the date labels, the fundraising gala, warehouse safety,
      client privacy, the rural coverage, the diaper supply, board recruitment, the matching gifts,
      ]
    deliverable: [
      the grant proposal, the impact report, the volunteer roster, the distribution calendar, the donor letter,
      the allocation sheet, the program budget, the partner agreement, the site visit report, the recall notice,
      the intake summary, the board update, the route plan, the packing guide, the outreach flyer,
      the donation receipt, the needs assessment, the safety checklist, the sponsor packet, the inventory summary,
      ]
    project_work:
      - Mobile pantry=the truck routes/the rural coverage/fresh produce/the waiting lines/the volunteer shifts/the distribution calendar/the route plan/the outreach flyer/the needs assessment
      - Senior boxes=the pantry allocations/the purchased food/the nutrition policy/the intake forms/the benefits outreach/the packing guide/the allocation sheet/the intake summary/the program budget
      - Backpack meals=the nutrition policy/the purchased food/the partner agreements/the volunteer shifts/the food drives/the packing guide/the distribution calendar/the grant proposal/the impact report
      - Freezer campaign=the cold storage/donor retention/the matching gifts/the fundraising gala/the grant reporting/the donor letter/the sponsor packet/the program budget/the grant proposal
      - Grocery rescue=the date labels/the product recalls/the cold storage/the truck routes/the partner agreements/the partner agreement/the route plan/the inventory summary/the safety checklist
      - Teaching kitchen=the nutrition policy/fresh produce/the corporate volunteers/language access/warehouse safety/the program budget/the outreach flyer/the safety checklist/the volunteer roster
      - Home delivery=the truck routes/client privacy/the volunteer shifts/the rural coverage/the diaper supply/the route plan/the volunteer roster/the intake summary/the packing guide
      - Neighbor survey=language access/client privacy/the intake forms/the waiting lines/the grant reporting/the needs assessment/the impact report/the board update/the intake summary
    chore: [
      review the pantry orders, call the donors, fill the volunteer shifts, visit a partner site,
      sign the thank-you letters, check the recall alerts, log the donated weight, draft the grant narrative,
      walk the warehouse, approve the food purchases, lead the orientation, update the site map,
      check the freezer logs, schedule the pickups, collect the partner reports, order the translations,
      review the waitlist, give a funder a tour, count the packed boxes, record the volunteer hours,
      ]
    concern: [
      demand is outpacing donations, we are short of protein, our volunteers are aging, a major grant is ending,
      small pantries lack refrigeration, the lines are too long, we miss homebound neighbors, donors are tiring,
      the trucks are unreliable, reporting takes too much time, the staff are worn out,
      produce spoils before it moves,
      ]
    problem: [
      a donated pallet is out of date, a volunteer group canceled, the freezer is icing up,
      a pantry got the wrong order, the truck will not start, the cans are dented, a site has lost its parking lot,
      the flyer has the wrong address, a gift was recorded twice, the pallet jack is broken,
      the labels omit an allergen, the sign-up page is down, a pickup was missed, the boxes are too heavy to carry,
      the partner report is blank, the dock door is jammed, the scale needs certifying, a product has been recalled,
      the shift is overbooked, the intake tablets are offline,
      ]
    supply: [
      packing boxes, grocery bags, canned beans, rice sacks, pallets, work gloves, insulated totes, diapers,
      folding tables, tape rolls, name tags, box cutters, peanut butter jars, hand trucks, canopy tents,
      cereal cases,
      ]
    price: [
      packing boxes=1.1, grocery bags=0.12, canned beans=0.8, rice sacks=14, pallets=12, work gloves=3,
      insulated totes=6, diapers=0.25, folding tables=55, tape rolls=2.2, name tags=0.2, box cutters=4,
      peanut butter jars=2.6, hand trucks=90, canopy tents=160, cereal cases=28,
      ]
    place: [
      the community room, the volunteer lounge, the front office, the chapel hall, the sorting room, the warehouse,
      the loading bay, the demonstration kitchen,
      ]
    system: [
      the donor database, the volunteer portal, the pantry ordering site, the grants portal, the intake system,
      the warehouse system,
      ]
    metric: [meal count, volunteer turnout, cost per meal, donor retention, produce share, spoilage rate]
    skill: [
      grant writing, volunteer management, safe food handling, trauma-informed service, program evaluation,
      major gifts,
      ]
    hobby: [church choir, chess club, bowling league, swing dancing]
    job_title: [
      Volunteer Coordinator, Warehouse Manager, Grants Writer, Partner Liaison, Nutrition Educator,
      Development Officer,
      ]
    boss_title: [Executive Director, Chief Executive]
    client_title: [Pantry Coordinator, Program Officer, Outreach Director]
    vendor_title: [Wholesale Representative, Fleet Adviser, Account Manager]
    client_kind: [Pantry, Community Center, Foundation, Senior Housing]
    vendor_kind: [Wholesale, Distributors, Supply Co, Warehouse Supply, Trading]
