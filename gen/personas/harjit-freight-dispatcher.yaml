persona_id: harjit
persona_name: Harjit Sandhar
language: en
role: lead dispatcher for a regional trucking fleet
company: Longfurrow Freight (a carrier with 60 trucks)
industry: road freight
seniority: mid
traits: [types in short bursts, knows every driver's habits, always has a backup truck in mind]
daily_responsibilities: [assign the open loads, check the driver logs, confirm the dock times, do the yard check]
primary_services: [workmail, claw_slack, crm]
secondary_services: [helpdesk, inventory, scheduler]
authority:
  can_approve: [load assignments, roadside repairs up to 3000 dollars]
  cannot_approve: [rate agreements, hiring drivers, cargo claims]
business_context:
  time_window: 2025-06-20 ~ 2025-11-04
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [we run too many empty miles, good drivers are leaving, rates are below our cost]
life:
  organization: Longfurrow Freight
  title: Lead Dispatcher
  email: harjit@longfurrow.example
  timezone: America/Winnipeg
  currency: CAD
  city: Winnipeg
  vocabulary:
    project: [
      Northern lane, Trailer tracking, Yard redesign, Paperless delivery, Reefer expansion, Backhaul drive,
      Driver mentoring, Cross-dock trial,
      ]
    topic: [
      the fuel surcharge, empty miles, driver hours, border delays, the detention charges, the trailer pool,
      the spot rates, the dock appointments, the road closures, the axle weights, the after-hours cover,
      the cargo claims, the shop backlog, the route planning, driver retention, the oversize permits,
      load securement, the fuel cards, the owner-operators, the customs paperwork, idle time, the tire program,
      the pallet returns, the safety scores, the lane bids,
      ]
    deliverable: [
      the load plan, the bill of lading, the rate confirmation, the delivery receipt, the driver roster,
      the fuel report, the customs manifest, the detention log, the lane analysis, the trip sheet,
      the inspection report, the claim file, the trailer count, the route map, the maintenance schedule,
      the on-time report, the permit application, the mileage summary, the carrier packet, the reefer log,
      ]
    chore: [
      assign the open loads, check the driver logs, confirm the dock times, do the yard check,
      call the customs broker, find a backhaul, scan the delivery receipts, approve the fuel advances,
      update the load board, check the road reports, bill the detention, book a truck into the shop,
      renew the permits, brief the night desk, trace a missing trailer, send the arrival times,
      audit the toll charges, count the straps, reply to the brokers, close the finished trips,
      ]
    concern: [
      we run too many empty miles, good drivers are leaving, rates are below our cost, the trailers are aging,
      shippers hold our trucks too long, the night desk is overloaded, one customer fills too many trucks,
      the shop cannot keep up, drivers are pushed to their limits, fuel will spike, insurance costs are rising,
      paperwork comes back late,
      ]
    problem: [
      a trailer is overweight, the seal number does not match, the reefer will not hold temperature,
      a driver is out of hours, the dock has no appointment for us, the manifest was rejected, a pallet has shifted,
      the tracker has gone silent, a fuel card is blocked, the pickup number is wrong, the liftgate is stuck,
      a trailer was dropped at the wrong yard, the highway is closed, the load is not ready,
      the brake lights are out, the count is short, the permit covers another route, the receipt is unsigned,
      a tire is losing air, the load was tendered twice,
      ]
    supply: [
      ratchet straps, trailer seals, load bars, tire chains, mud flaps, wiper blades, safety vests, pallets, tarps,
      wheel chocks, air hoses, marker lights, inspection books, corner protectors, fuel filters, dash cameras,
      ]
    place: [
      the dispatch office, the drivers' lounge, the yard, the repair shop, the gatehouse, the lunchroom,
      the safety office, the warehouse,
      ]
    system: [
      the load board, the fleet tracker, the customs portal, the fuel card portal, the driver log system,
      the billing system,
      ]
    metric: [on-time rate, empty mileage, revenue per truck, dwell time, fuel economy, driver turnover]
    skill: [
      dangerous goods, customs compliance, rate negotiation, fatigue management, cargo securement,
      route optimization,
      ]
    hobby: [curling, ball hockey, bhangra class, cricket nets]
    job_title: [Dispatcher, Load Planner, Safety Officer, Shop Foreman, Billing Clerk, Yard Supervisor]
    boss_title: [Operations Manager, Terminal Manager]
    client_title: [Shipping Manager, Logistics Coordinator, Warehouse Lead]
    vendor_title: [Fleet Account Manager, Parts Manager, Service Writer]
    client_kind: [Grain, Foods, Manufacturing, Building Products]
    vendor_kind: [Tire, Truck Parts, Fuels, Trailer Repair, Fleet Supply]
    phone: ["{204|431}-555-01{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
