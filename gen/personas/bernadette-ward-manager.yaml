persona_id: bernadette
persona_name: Bernadette Oyelaran
language: en
role: ward manager of a rehabilitation ward
company: Wharfemoor Hospital (an independent hospital of 140 beds)
industry: healthcare
seniority: senior
traits: [calm when others are not, writes everything on a folded sheet of paper, defends her staff's breaks]
daily_responsibilities: [
  check the resuscitation trolley, sign off the rota, review the incident forms, approve the bank shifts,
  ]
primary_services: [workmail, claw_slack, inventory]
secondary_services: [scheduler, helpdesk]
authority:
  can_approve: [shift swaps, ward orders up to 1500 pounds]
  cannot_approve: [agency contracts, closing beds, permanent posts]
business_context:
  time_window: 2025-06-12 ~ 2025-10-23
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [nights are thinly staffed, we lean too much on agency nurses, discharges happen too late in the day]
life:
  organization: Wharfemoor Hospital
  title: Ward Manager
  email: bernadette@wharfemoor.example
  timezone: Europe/London
  currency: GBP
  city: Leeds
  vocabulary:
    project: [
      Falls prevention, Discharge lounge, Bedside handover, Quiet nights, Sluice refit, Preceptorship scheme,
      Protected mealtimes, Digital observations,
      ]
    topic: [
      the night rota, bed occupancy, agency spend, hand hygiene, discharge delays, the skill mix, visiting hours,
      medicines storage, student placements, pressure care, family feedback, mandatory training, the linen contract,
      the therapy timetable, incident reporting, sickness cover, the inspection visit, the meal service,
      patient transport, the safety huddle, the appraisals, the cleaning standards, the equipment loans,
      the admission criteria, staff wellbeing,
      ]
    deliverable: [
      the duty rota, the hygiene audit, the staffing return, the incident summary, the training matrix,
      the discharge checklist, the ward budget, the induction pack, the equipment log, the complaint response,
      the falls report, the cleaning schedule, the risk assessment, the handover template, the visitor leaflet,
      the leave planner, the dependency review, the business case, the stock count, the improvement plan,
      ]
    project_work:
      - Falls prevention=incident reporting/the equipment loans/the night rota/mandatory training/the safety huddle/the falls report/the risk assessment/the training matrix/the improvement plan
      - Discharge lounge=discharge delays/patient transport/bed occupancy/the therapy timetable/medicines storage/the discharge checklist/the business case/the dependency review/the staffing return
      - Bedside handover=the safety huddle/the skill mix/family feedback/student placements/the night rota/the handover template/the induction pack/the training matrix/the improvement plan
      - Quiet nights=the night rota/visiting hours/family feedback/staff wellbeing/sickness cover/the duty rota/the visitor leaflet/the improvement plan/the complaint response
      - Sluice refit=the cleaning standards/hand hygiene/the linen contract/the inspection visit/the equipment loans/the cleaning schedule/the hygiene audit/the business case/the equipment log
      - Preceptorship scheme=student placements/mandatory training/the appraisals/the skill mix/agency spend/the induction pack/the training matrix/the duty rota/the leave planner
      - Protected mealtimes=the meal service/visiting hours/the therapy timetable/family feedback/pressure care/the visitor leaflet/the improvement plan/the dependency review/the duty rota
      - Digital observations=mandatory training/incident reporting/the equipment loans/pressure care/the inspection visit/the business case/the equipment log/the training matrix/the incident summary
    chore: [
      check the resuscitation trolley, sign off the rota, review the incident forms, approve the bank shifts,
      count the linen, walk the bays, book the appraisals, check the fridge log, update the bed board,
      chase the porters, return the loan hoist, audit the care plans, meet the students, restock the treatment room,
      ring the pharmacy, record the absences, test the call bells, refresh the noticeboard,
      sign the competency books, thank the volunteers,
      ]
    concern: [
      nights are thinly staffed, we lean too much on agency nurses, discharges happen too late in the day,
      new nurses lack support, the team is tired, paperwork is crowding out care, families get mixed messages,
      training is lapsing, the hoists are wearing out, near misses go unreported, we are short of side rooms,
      the budget will not stretch,
      ]
    problem: [
      a call bell is dead, the hoist is overdue a service, the linen came up short, a shift has no senior nurse,
      the drug fridge alarm is faulty, the macerator is blocked, a bed rail is loose, the meal trolley arrives cold,
      the wristband printer is jammed, transport was never booked, the shower drain is slow,
      a bank shift was entered twice, the scales need calibrating, the gloves are the wrong size,
      a swipe card has stopped working, the tablets will not charge, the curtain track is bent,
      the audit sheet is unsigned, a wheelchair has gone missing, the fire door sticks,
      ]
    supply: [
      nitrile gloves, aprons, wound dressings, slide sheets, pillowcases, wristbands, sharps bins,
      thermometer covers, pressure cushions, walking frames, oxygen masks, syringes, non-slip socks, water jugs,
      blood pressure cuffs, hoist slings,
      ]
    price: [
      nitrile gloves=0.06, aprons=0.05, wound dressings=1.2, slide sheets=9, pillowcases=2.5, wristbands=0.15,
      sharps bins=3, thermometer covers=0.05, pressure cushions=55, walking frames=32, oxygen masks=1.1,
      syringes=0.08, non-slip socks=1.3, water jugs=4, blood pressure cuffs=16, hoist slings=85,
      ]
    place: [
      the ward office, the staff room, the education centre, the relatives' room, the day room, the treatment room,
      the therapy gym, the canteen,
      ]
    system: [
      the rostering system, the incident system, the bed board, the staff bank portal, the learning portal,
      the stores catalogue,
      ]
    metric: [length of stay, shift fill rate, falls rate, agency spend, training compliance, bed occupancy]
    skill: [safe moving and handling, infection control, dementia care, clinical leadership, safeguarding, wound care]
    hobby: [gospel choir, aqua aerobics, quilting club, badminton]
    job_title: [Staff Nurse, Charge Nurse, Physiotherapist, Ward Clerk, Occupational Therapist, Healthcare Assistant]
    boss_title: [Matron, Head of Nursing]
    client_title: [Referrals Manager, Care Home Manager, Case Manager]
    vendor_title: [Clinical Sales Specialist, Service Engineer, Account Manager]
    client_kind: [Care Homes, Health Cover, Medical Group, Home Care]
    vendor_kind: [Medical, Clinical Supplies, Care Products, Healthcare, Hospital Supplies]
    phone: ["07700 900{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
