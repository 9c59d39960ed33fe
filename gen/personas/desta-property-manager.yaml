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
    place: [
      the leasing office, the boiler room, the lobby, the parkade, the amenity room, the show suite,
      the caretaker's office, the boardroom,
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
    vendor_kind: [Plumbing, Building Supply, Elevator, Janitorial, Hardware]
    phone: ["{604|778}-555-01{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
