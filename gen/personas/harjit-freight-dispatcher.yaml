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
    project_work:
      - Northern lane=the lane bids/the spot rates/the road closures/driver hours/empty miles/the lane analysis/the route map/the rate confirmation/the bill of lading
      - Trailer tracking=the trailer pool/idle time/the cargo claims/the shop backlog/the detention charges/the trailer count/the maintenance schedule/the detention log/the on-time report
      - Yard redesign=the trailer pool/the dock appointments/idle time/the shop backlog/the after-hours cover/the trailer count/the load plan/the maintenance schedule/the inspection report
      - Paperless delivery=the customs paperwork/the cargo claims/border delays/the detention charges/the owner-operators/the delivery receipt/the bill of lading/the customs manifest/the trip sheet
      - Reefer expansion=the fuel surcharge/the cargo claims/the shop backlog/the lane bids/the trailer pool/the reefer log/the maintenance schedule/the rate confirmation/the fuel report
      - Backhaul drive=empty miles/the spot rates/the route planning/the pallet returns/the lane bids/the lane analysis/the mileage summary/the rate confirmation/the load plan
      - Driver mentoring=driver retention/the safety scores/driver hours/load securement/the after-hours cover/the driver roster/the inspection report/the trip sheet/the on-time report
      - Cross-dock trial=the dock appointments/the detention charges/the pallet returns/the axle weights/load securement/the load plan/the on-time report/the delivery receipt/the detention log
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
    price: [
      ratchet straps=18, trailer seals=0.25, load bars=45, tire chains=190, mud flaps=24, wiper blades=16,
      safety vests=12, pallets=14, tarps=320, wheel chocks=28, air hoses=35, marker lights=11, inspection books=5,
      corner protectors=2, fuel filters=42, dash cameras=260,
      ]
    place: [
      the dispatch office, the safety office, the lunchroom, the drivers' lounge, the yard, the repair shop,
      the gatehouse, the warehouse,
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
    vendor_kind: [Truck Centre, Truck Parts, Fleet Services, Transport Supply, Fleet Supply]
    phone: ["{204|431}-555-01{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
