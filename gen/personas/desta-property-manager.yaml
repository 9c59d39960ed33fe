persona_id: desta
persona_name: Desta Woldemar
language: en
role: property manager for a portfolio of rental and office buildings
company: Inletview Property (a management firm of 28 people)
industry: property management
seniority: mid
traits: [photographs everything, always gets a second quote, patient with tenants and brisk with trades]
daily_responsibilities: [review the work orders, walk the buildings, follow up on arrears, show the vacant suites]
primary_services: [workmail, claw_slack, crm]
secondary_services: [helpdesk, scheduler, claw_linkedin]
authority:
  can_approve: [repairs up to 3500 dollars, lease renewals on standard terms]
  cannot_approve: [capital projects, evictions, management fees]
business_context:
  time_window: 2025-01-23 ~ 2025-06-10
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [the pipes are near the end of their life, owners keep deferring repairs, good trades are booked solid]
life:
  organization: Inletview Property
  title: Property Manager
  email: desta@inletviewproperty.example
  timezone: America/Vancouver
  currency: CAD
  city: Vancouver
  vocabulary:
    project: [
      Roof replacement, Lobby makeover, Parkade charging, Boiler conversion, Tenant portal, Balcony repairs,
      Parcel lockers, Seismic assessment,
      ]
    topic: [
      the vacancies, the rent arrears, the lease renewals, the reserve fund, the elevator contract,
      the parking stalls, the pet policy, the move-in bookings, the insurance deductible, the fire inspection,
      the janitorial service, the recycling rules, the noise complaints, the operating costs, the security cameras,
      the suite turnovers, the landscaping, the damage deposits, the bike storage, the utility billing,
      tenant screening, the window cleaning, the emergency call-outs, pest control, the property taxes,
      ]
    deliverable: [
      the rent roll, the owner statement, the inspection report, the lease draft, the arrears list,
      the operating budget, the tenant notice, the scope of work, the quote comparison, the fire safety plan,
      the key register, the vacancy report, the capital plan, the insurance claim, the move-out statement,
      the maintenance calendar, the parking map, the listing copy, the utility summary, the work order log,
      ]
    project_work:
      - Roof replacement=the reserve fund/the insurance deductible/the noise complaints/the property taxes/the operating costs/the scope of work/the quote comparison/the capital plan/the tenant notice
      - Lobby makeover=the security cameras/the janitorial service/the landscaping/the move-in bookings/the vacancies/the scope of work/the quote comparison/the tenant notice/the operating budget
      - Parkade charging=the parking stalls/the utility billing/the operating costs/the bike storage/the reserve fund/the parking map/the quote comparison/the utility summary/the tenant notice
      - Boiler conversion=the utility billing/the operating costs/the emergency call-outs/the fire inspection/the reserve fund/the utility summary/the scope of work/the capital plan/the maintenance calendar
      - Tenant portal=the rent arrears/the lease renewals/the move-in bookings/tenant screening/the emergency call-outs/the tenant notice/the rent roll/the work order log/the arrears list
      - Balcony repairs=the noise complaints/the insurance deductible/the reserve fund/the window cleaning/the suite turnovers/the inspection report/the scope of work/the tenant notice/the work order log
      - Parcel lockers=the security cameras/the move-in bookings/the recycling rules/the operating costs/the janitorial service/the quote comparison/the tenant notice/the key register/the operating budget
      - Seismic assessment=the insurance deductible/the reserve fund/the fire inspection/the elevator contract/the property taxes/the inspection report/the capital plan/the owner statement/the scope of work
    chore: [
      review the work orders, walk the buildings, follow up on arrears, show the vacant suites,
      post the entry notices, approve the trade invoices, check references, program the fobs, read the meters,
      return the deposits, update the listings, book the elevator, meet the roofer, test the emergency lights,
      file the inspection photos, send the renewals, call the caretakers, check the contractors' insurance,
      audit the keys, write to the owners,
      ]
    concern: [
      the pipes are near the end of their life, owners keep deferring repairs, good trades are booked solid,
      arrears are creeping up, the reserve fund is too small, premiums will rise again, suites sit empty too long,
      the caretakers are stretched, break-ins are increasing, office tenants are downsizing,
      tenants wait too long for repairs, our lease files are incomplete,
      ]
    problem: [
      the parkade gate is stuck, a ceiling is leaking, the elevator is down, the intercom rings the wrong suite,
      a rent payment bounced, the boiler keeps locking out, a stall was assigned twice, the dryer vents are clogged,
      the fobs have stopped working, the bins were not collected, a lease is unsigned,
      there is mould behind the drywall, the sump pump has failed, the alarm panel shows a fault,
      the painter used the wrong colour, a mailbox was forced, the gutters are overflowing,
      the meter readings are swapped, the notice went to the wrong floor, a handrail is loose,
      ]
    supply: [
      key fobs, smoke alarms, furnace filters, light bulbs, door closers, faucet cartridges, entrance mats,
      deadbolts, parking decals, recycling bins, window blinds, ceiling tiles, thermostats, leak sensors, exit signs,
      paint cans,
      ]
    price: [
      key fobs=9, smoke alarms=35, furnace filters=8, light bulbs=4, door closers=95, faucet cartridges=28,
      entrance mats=70, deadbolts=45, parking decals=1.5, recycling bins=22, window blinds=40, ceiling tiles=7,
      thermostats=60, leak sensors=30, exit signs=55, paint cans=48,
      ]
    place: [
      the leasing office, the boardroom, the amenity room, the show suite, the boiler room, the lobby, the parkade,
      the caretaker's office,
      ]
    system: [
      the tenant portal, the rent ledger, the access control system, the work order app, the listing site,
      the building controls,
      ]
    metric: [vacancy rate, arrears total, repair time, renewal rate, operating cost, turnover time]
    skill: [
      tenancy law, building systems, dispute resolution, capital planning, emergency preparedness,
      commercial leasing,
      ]
    hobby: [kayak club, ultimate, drumming class, running club]
    job_title: [
      Leasing Agent, Building Caretaker, Property Accountant, Maintenance Coordinator, Assistant Manager,
      Lease Administrator,
      ]
    boss_title: [Managing Broker, Portfolio Director]
    client_title: [Asset Manager, Building Owner, Council President]
    vendor_title: [Estimator, Service Manager, Dispatcher]
    client_kind: [Holdings, Properties, Investments, Housing Society]
    vendor_kind: [Maintenance Supply, Building Supply, Facility Services, Trade Supply, Hardware]
    phone: ["{604|778}-555-01{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
