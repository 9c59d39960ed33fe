persona_id: itzel
persona_name: Itzel Barragan
language: en
role: junior project coordinator at a solar installer
company: Ocotillo Ray Solar (an installer with 38 staff)
industry: renewable energy
seniority: junior
traits: [lives by checklists, asks when unsure, is studying for an installer's certificate]
daily_responsibilities: [check the permit statuses, confirm the crews, update the customers, stage the materials]
primary_services: [workmail, claw_slack, crm]
secondary_services: [inventory, helpdesk, claw_linkedin]
authority:
  can_approve: [crew bookings, parts up to 800 dollars]
  cannot_approve: [change orders, discounts, design changes]
business_context:
  time_window: 2025-11-23 ~ 2026-04-21
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [permits are taking longer, sales promises dates we cannot meet, the crews are overbooked]
life:
  organization: Ocotillo Ray Solar
  title: Project Coordinator
  email: itzel@ocotilloray.example
  timezone: America/Phoenix
  currency: USD
  city: Tucson
  vocabulary:
    project: [
      Clinic carport, Dairy ground mount, Battery bundle, Warehouse rooftop, Permit fast track, Inverter swap,
      Church array, Panel recycling,
      ]
    topic: [
      the permit backlog, the utility approval, the crew schedule, the roof condition, the shading study,
      the panel lead times, the battery sizing, the export rates, heat safety, the service upgrades,
      the warranty claims, the change orders, the inspection results, the trenching, the tax credits,
      the monitoring alerts, the site surveys, the racking options, the customer updates, the truck stock,
      fall protection, the financing terms, the crane rental, the referral bonus, the setback rules,
      ]
    deliverable: [
      the permit package, the site survey, the wiring diagram, the production estimate, the bill of materials,
      the interconnection application, the crew calendar, the structural letter, the commissioning report,
      the change order, the closeout binder, the shade report, the safety plan, the warranty certificate,
      the roof layout, the inspection card, the job cost sheet, the owner's guide, the pipeline report,
      the photo log,
      ]
    project_work:
      - Clinic carport=the trenching/the crane rental/the utility approval/the racking options/the change orders/the structural letter/the permit package/the crew calendar/the change order
      - Dairy ground mount=the trenching/the setback rules/the utility approval/the shading study/the tax credits/the site survey/the production estimate/the interconnection application/the bill of materials
      - Battery bundle=the battery sizing/the export rates/the financing terms/the service upgrades/the tax credits/the wiring diagram/the production estimate/the owner's guide/the bill of materials
      - Warehouse rooftop=the roof condition/the crane rental/fall protection/the racking options/the panel lead times/the roof layout/the structural letter/the safety plan/the crew calendar
      - Permit fast track=the permit backlog/the inspection results/the utility approval/the setback rules/the customer updates/the permit package/the inspection card/the pipeline report/the interconnection application
      - Inverter swap=the warranty claims/the monitoring alerts/the truck stock/the customer updates/the crew schedule/the warranty certificate/the commissioning report/the crew calendar/the owner's guide
      - Church array=the roof condition/the shading study/the financing terms/the tax credits/the site surveys/the shade report/the roof layout/the production estimate/the permit package
      - Panel recycling=the truck stock/the warranty claims/the crew schedule/the customer updates/fall protection/the job cost sheet/the photo log/the safety plan/the crew calendar
    chore: [
      check the permit statuses, confirm the crews, update the customers, stage the materials, book the inspections,
      upload the site photos, register the warranties, call the utility, log the serial numbers, reserve the lift,
      request the utility locates, print the plan sets, close out finished jobs, review the monitoring alerts,
      return the unused parts, collect the lien waivers, schedule the surveys, restock the trucks,
      file the rebate forms, study the electrical code,
      ]
    concern: [
      permits are taking longer, sales promises dates we cannot meet, the crews are overbooked,
      batteries are hard to get, we fail too many inspections, the heat is hard on the roofers,
      export rates will drop, surveys miss important details, finished jobs wait to be switched on,
      customers are losing patience, parts vanish from the trucks, I am tracking too many jobs,
      ]
    problem: [
      the permit was kicked back, the main panel is too small, a module arrived cracked, the rafters are undersized,
      the inverter will not connect, the rails are the wrong length, the gate code does not work,
      a warning label is missing, the trench hit rock, the meter has not been swapped, a vent is in the way,
      the plans show the wrong roof, some tiles broke, a string is underproducing, the inspector never came,
      the serial numbers do not match, the lift was sent to another site, the conduit run is too long,
      pigeons are nesting under the array, the application has expired,
      ]
    supply: [
      solar modules, mounting rails, end clamps, microinverters, roof flashings, conduit fittings, breakers,
      wire spools, warning labels, safety harnesses, junction boxes, lag bolts, ground lugs, disconnect switches,
      sealant tubes, cable clips,
      ]
    price: [
      solar modules=170, mounting rails=38, end clamps=2.5, microinverters=150, roof flashings=11,
      conduit fittings=1.8, breakers=22, wire spools=190, warning labels=1.1, safety harnesses=120, junction boxes=16,
      lag bolts=0.7, ground lugs=5, disconnect switches=85, sealant tubes=8, cable clips=0.2,
      ]
    place: [
      the design room, the front office, the showroom, the break room, the warehouse, the crew yard, the job trailer,
      the training bay,
      ]
    system: [
      the permit portal, the utility portal, the monitoring platform, the design tool, the job tracker,
      the distributor site,
      ]
    metric: [
      inspection pass rate, install cycle time, installed capacity, cost per watt, callback rate, permit turnaround,
      ]
    skill: [solar design, electrical code, jobsite safety, battery storage, project scheduling, plan reading]
    hobby: [folklorico practice, softball, climbing, astronomy club]
    job_title: [Crew Lead, System Designer, Electrician, Permit Specialist, Sales Consultant, Warehouse Lead]
    boss_title: [Operations Manager, Director of Construction]
    client_title: [Facilities Manager, Business Owner, Site Superintendent]
    vendor_title: [Inside Sales Representative, Branch Manager, Applications Engineer]
    client_kind: [Homes, Storage, Ranch, Medical Plaza]
    vendor_kind: [Electric Supply, Solar Supply, Energy Products, Contractor Supply, Solar Distribution]
