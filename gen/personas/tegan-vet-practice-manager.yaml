persona_id: tegan
persona_name: Tegan Vukovic
language: en
role: practice manager of a small-animal veterinary clinic
company: Banksia Paws (a clinic with 19 staff)
industry: veterinary care
seniority: mid
traits: [knows the pets' names before the owners', colour-codes everything, handles complaints in person]
daily_responsibilities: [check the vaccine fridge, balance the till, publish the roster, send the reminders]
primary_services: [workmail, claw_slack, inventory]
secondary_services: [scheduler, helpdesk, crm]
authority:
  can_approve: [rosters, stock orders up to 3000 dollars]
  cannot_approve: [fee increases, clinical protocols, new equipment]
business_context:
  time_window: 2025-03-04 ~ 2025-07-16
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [we cannot recruit another vet, the nurses are emotionally drained, owners are delaying treatment]
life:
  organization: Banksia Paws
  title: Practice Manager
  email: tegan@banksiapaws.example
  timezone: Australia/Perth
  currency: AUD
  city: Perth
  vocabulary:
    project: [
      Cat ward refit, Wellness plans, Online booking, Dental suite, Puppy school, Shelter partnership,
      Imaging upgrade, Nurse consults,
      ]
    topic: [
      the surgery list, the consult lengths, the vaccine reminders, locum cover, the drug register,
      the insurance claims, the after-hours referrals, the fee schedule, the kennel cleaning, the overdue accounts,
      the lab turnaround, nurse training, the waiting room, the pet food range, the missed appointments,
      the anaesthetic monitoring, stock expiry, phone triage, the discharge notes, the payment plans,
      radiation safety, the home visits, the clinical waste, the microchip records, the client reviews,
      ]
    deliverable: [
      the nurse roster, the treatment estimate, the stocktake sheet, the consent form, the reminder list,
      the debtor report, the surgery schedule, the cleaning protocol, the locum agreement, the fee list,
      the claim summary, the equipment register, the aftercare handout, the induction checklist, the takings report,
      the vaccine order, the radiation log, the client newsletter, the training record, the incident report,
      ]
    project_work:
      - Cat ward refit=the kennel cleaning/the waiting room/the clinical waste/the anaesthetic monitoring/stock expiry/the equipment register/the cleaning protocol/the stocktake sheet/the surgery schedule
      - Wellness plans=the payment plans/the vaccine reminders/the fee schedule/the pet food range/the overdue accounts/the fee list/the reminder list/the client newsletter/the takings report
      - Online booking=the missed appointments/the consult lengths/phone triage/the vaccine reminders/the client reviews/the reminder list/the client newsletter/the surgery schedule/the nurse roster
      - Dental suite=the anaesthetic monitoring/radiation safety/the surgery list/the fee schedule/nurse training/the treatment estimate/the consent form/the aftercare handout/the equipment register
      - Puppy school=the waiting room/nurse training/the vaccine reminders/the client reviews/the pet food range/the client newsletter/the aftercare handout/the nurse roster/the fee list
      - Shelter partnership=the microchip records/the surgery list/the fee schedule/the kennel cleaning/the overdue accounts/the surgery schedule/the vaccine order/the consent form/the treatment estimate
      - Imaging upgrade=radiation safety/the lab turnaround/nurse training/the insurance claims/the fee schedule/the radiation log/the equipment register/the training record/the fee list
      - Nurse consults=the consult lengths/nurse training/the discharge notes/phone triage/the fee schedule/the nurse roster/the training record/the fee list/the aftercare handout
    chore: [
      check the vaccine fridge, balance the till, publish the roster, send the reminders, lodge the insurance claims,
      order the drugs, check the expiry dates, book a locum, ring the overdue accounts, test the autoclave,
      restock the consult rooms, write the sympathy cards, update the fees, book the waste pickup, check the oxygen,
      file the lab results, answer the reviews, merge the duplicate records, approve the timesheets,
      tidy the food display,
      ]
    concern: [
      we cannot recruit another vet, the nurses are emotionally drained, owners are delaying treatment,
      consults keep running over, too much stock expires, the phones go unanswered, unpaid accounts are growing,
      the X-ray unit is ageing, we miss charges, locums cost too much, the kennels are too noisy,
      the chains are undercutting us,
      ]
    problem: [
      the autoclave failed its test, the vaccines arrived warm, a consult was double-booked,
      the chip scanner is flat, the analyser needs recalibrating, a kennel latch is broken,
      the reminders went out twice, the courier missed the samples, a claim was knocked back, the clippers are blunt,
      the scales are out, the theatre light flickers, the dryer has stopped, the diet food is out of stock,
      a patient has two records, the labels print crooked, the oxygen regulator leaks,
      an estimate left out the bloods, the card terminal is offline, the tub drain is clogged,
      ]
    supply: [
      syringes, bandages, recovery collars, microchips, suture packs, surgical drapes, blood tubes, catheters,
      kennel pads, clipper blades, worming tablets, pill bottles, slip leads, exam gloves, fluid bags, litter trays,
      ]
    price: [
      syringes=0.15, bandages=2.2, recovery collars=6, microchips=7, suture packs=8, surgical drapes=2.5,
      blood tubes=0.4, catheters=1.6, kennel pads=0.5, clipper blades=48, worming tablets=3.5, pill bottles=0.3,
      slip leads=5, exam gloves=0.1, fluid bags=6, litter trays=7,
      ]
    place: [
      the upstairs office, the tea room, the back consult room, the reception area, the treatment room, the cat ward,
      the dispensary, the dog run,
      ]
    system: [
      the practice software, the lab portal, the wholesaler site, the claims portal, the imaging viewer,
      the roster app,
      ]
    metric: [average consult fee, no-show rate, stock turnover, reminder response, waiting time, new client count]
    skill: [low-stress handling, practice finance, grief support, radiation safety, stock control, phone triage]
    hobby: [dog agility, surf club, pottery, beach volleyball]
    job_title: [Veterinarian, Veterinary Nurse, Head Nurse, Receptionist, Kennel Attendant, Accounts Officer]
    boss_title: [Practice Owner, Principal Veterinarian]
    client_title: [Shelter Manager, Kennel Owner, Foster Coordinator]
    vendor_title: [Territory Manager, Lab Liaison, Service Technician]
    client_kind: [Animal Rescue, Boarding Kennels, Cattery, Assistance Dogs]
    vendor_kind: [Vet Supplies, Veterinary, Vet Wholesale, Surgical, Animal Health]
    phone: ["(08) 5550 {0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
