persona_id: lorna
persona_name: Lorna Hedstrom
language: en
role: general manager of a vegetable growers' cooperative
company: Loamhill Growers (a cooperative of 48 farms)
industry: agriculture
seniority: senior
traits: [plain-spoken, checks the forecast before the mail, treats small farms like large ones]
daily_responsibilities: [call the growers, update the availability list, walk the coolers, approve the member payments]
primary_services: [workmail, claw_slack, crm]
secondary_services: [inventory, scheduler]
authority:
  can_approve: [purchases up to 7500 dollars, delivery routes]
  cannot_approve: [member payouts, borrowing, admitting members]
business_context:
  time_window: 2025-10-03 ~ 2026-02-03
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [everyone is planting the same crops, cooler space will run out, buyers pay too slowly]
life:
  organization: Loamhill Growers
  title: General Manager
  email: lorna@loamhillgrowers.example
  timezone: America/Chicago
  currency: USD
  city: Madison
  vocabulary:
    project: [
      Cooler expansion, Farm to school, Shared seed order, Wash line upgrade, Frozen range, Crate return scheme,
      Organic transition, New grower training,
      ]
    topic: [
      the crop plan, the pool prices, the grading standards, cooler space, the member dues, the delivery routes,
      the food safety audit, the packaging costs, lot tracing, crop insurance, the wholesale contracts,
      the surplus produce, equipment sharing, the packing crew, the organic certification, the bylaws,
      the storage losses, the seed varieties, irrigation, the patronage refunds, the box subscriptions,
      the cover crops, the fuel costs, the grower agreements, pest pressure,
      ]
    deliverable: [
      the availability list, the crop forecast, the member statement, the price sheet, the pick list,
      the board packet, the grading guide, the route sheet, the audit binder, the recall plan, the cooler map,
      the grant report, the grower agreement, the water test report, the packing schedule, the shrink report,
      the cash flow forecast, the seed order, the member newsletter, the equipment calendar,
      ]
    project_work:
      - Cooler expansion=cooler space/the storage losses/the fuel costs/the patronage refunds/the food safety audit/the cooler map/the cash flow forecast/the board packet/the shrink report
      - Farm to school=the wholesale contracts/the delivery routes/the pool prices/the grading standards/the surplus produce/the availability list/the price sheet/the route sheet/the grant report
      - Shared seed order=the seed varieties/the crop plan/the cover crops/the member dues/pest pressure/the seed order/the crop forecast/the member statement/the member newsletter
      - Wash line upgrade=the food safety audit/the packing crew/the grading standards/lot tracing/equipment sharing/the water test report/the packing schedule/the audit binder/the cash flow forecast
      - Frozen range=the surplus produce/the packaging costs/cooler space/the box subscriptions/lot tracing/the price sheet/the packing schedule/the recall plan/the cash flow forecast
      - Crate return scheme=the packaging costs/the delivery routes/lot tracing/the box subscriptions/the fuel costs/the route sheet/the member newsletter/the member statement/the pick list
      - Organic transition=the organic certification/the cover crops/pest pressure/crop insurance/the seed varieties/the audit binder/the grower agreement/the crop forecast/the grant report
      - New grower training=the grower agreements/the grading standards/the food safety audit/equipment sharing/irrigation/the grading guide/the grower agreement/the equipment calendar/the recall plan
    chore: [
      call the growers, update the availability list, walk the coolers, approve the member payments,
      check the lot codes, plan the truck routes, inspect the incoming loads, count the crates,
      send the water samples, set the prices, visit a new farm, calibrate the scales, file the certificates,
      book the forklift service, write to the board, log the culls, confirm the standing orders,
      check the pest traps, order more boxes, review the crew hours,
      ]
    concern: [
      everyone is planting the same crops, cooler space will run out, buyers pay too slowly,
      our older growers have no successors, members are selling around us, grading is uneven,
      the trucks are wearing out, we cannot find packers, one grocer takes too much of our volume,
      box prices keep rising, small farms cannot afford the audit, the wells are running low,
      ]
    problem: [
      a cooler door will not seal, the carrots are undersized, a pallet has no lot code, the scale reads heavy,
      the truck left without an order, the onions are sprouting, the wash line pump has failed,
      a certificate has lapsed, the boxes collapse when wet, a grower was paid at the wrong grade,
      the forklift will not charge, the seed is back-ordered, the greens arrived warm, the labels will not stick,
      the dock plate is bent, the crates came back dirty, a buyer rejected the load, the humidity sensor is off,
      the bins were weighed twice, the conveyor belt is slipping,
      ]
    supply: [
      waxed boxes, harvest crates, pallets, produce bags, lot labels, twist ties, row covers, seed trays, bin liners,
      hairnets, harvest knives, drip lines, mesh sacks, probe thermometers, rubber boots, sanitizer drums,
      ]
    price: [
      waxed boxes=1.9, harvest crates=11, pallets=12, produce bags=0.04, lot labels=0.03, twist ties=0.01,
      row covers=95, seed trays=1.6, bin liners=0.5, hairnets=0.08, harvest knives=14, drip lines=120, mesh sacks=0.3,
      probe thermometers=35, rubber boots=38, sanitizer drums=210,
      ]
    place: [
      the co-op office, the members' hall, the lunchroom, the scale house, the packing shed, the loading bay,
      the greenhouse, the machine shed,
      ]
    system: [
      the grower portal, the order system, the cooler monitor, the accounting package, the route planner,
      the certification portal,
      ]
    metric: [fill rate, shrink, member payout, case volume, cost per delivery, cooler occupancy]
    skill: [produce safety, cooperative governance, postharvest handling, farm finance, forklift safety, soil health]
    hobby: [square dancing, curling, quilting circle, community band]
    job_title: [Packhouse Lead, Grower Liaison, Sales Coordinator, Bookkeeper, Food Safety Coordinator, Route Driver]
    boss_title: [Board President, Board Chair]
    client_title: [Produce Buyer, Food Service Director, Chef]
    vendor_title: [Territory Manager, Seed Representative, Service Manager]
    client_kind: [Grocers, Markets, School District, Kitchens]
    vendor_kind: [Growers Supply, Packaging, Farm Supply, Agricultural, Ag Services]
